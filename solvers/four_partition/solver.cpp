#include <gadgetry/solvers/exact_cover/search.hpp>
#include <gadgetry/solvers/four_partition/patterns.hpp>
#include <gadgetry/solvers/four_partition/rebalancing.hpp>
#include <gadgetry/solvers/four_partition/solver.hpp>

#include <algorithm>
#include <utility>

namespace gadgetry {
namespace {

/// Hands out the items of each size to the patterns that were chosen.
Partition fill(SizeClasses classes, const exact_cover::System& system, const std::vector<int>& chosen) {
  Partition partition;
  for (const int pattern : chosen) {
    std::vector<int>& bin = partition.bins.emplace_back();
    for (const int size : system.items_of(pattern)) {
      bin.push_back(classes.items[size].back());
      classes.items[size].pop_back();
    }
  }
  return partition;
}

std::size_t most_patterns(const Budget& budget) {
  constexpr std::size_t kMostPatterns = 50'000'000;
  return std::min(kMostPatterns,
                  budget.limits().memory_bytes / 2 / exact_cover::bytes_per_option(budget.limits().threads));
}

/// The local search gets a turn before the patterns are listed, since that can be the costliest part, and
/// more turns while the exact search goes on.
Result<Partition> search(const FourPartition& instance, Budget& budget) {
  constexpr int kFewestBinsToRebalance = 20;
  constexpr std::uint64_t kFirstStepsPerBin = 400;
  const SizeClasses classes = group_by_size(instance);
  Rebalancing rebalancing(instance);
  const auto rebalanced = [&] {
    return Result<Partition>{{.answer = Answer::yes, .method = "local search"}, rebalancing.partition()};
  };
  const std::uint64_t last_steps = 16 * most_patterns(budget);
  const std::uint64_t first_steps =
      kFirstStepsPerBin * instance.bin_count() +
      std::min<std::uint64_t>(last_steps, classes.sizes.size() * classes.sizes.size() / 2);
  if (instance.bin_count() >= kFewestBinsToRebalance && rebalancing.run(first_steps, budget)) {
    return rebalanced();
  }

  const std::optional<exact_cover::System> system = pattern_system(classes, most_patterns(budget), budget);
  if (!system) {
    if (rebalancing.run(last_steps, budget)) return rebalanced();
    budget.run_out_of_memory();
    return {{.method = "local search"}};
  }
  bool balanced = false;
  const auto found =
      exact_cover::solve(*system, budget, [&](std::uint64_t nodes, const std::atomic<bool>& stop) {
        return balanced = rebalancing.run(nodes / 16, budget, &stop);
      });
  if (balanced) return rebalanced();
  Result<Partition> result{found};
  if (found.solution) result.solution = fill(classes, *system, *found.solution);
  return result;
}

}  // namespace

Result<Partition> solve_four_partition(const FourPartition& instance, const SearchLimits& limits) {
  Budget budget(limits);
  Result<Partition> result = search(instance, budget);
  if (result.solution) {
    for (std::vector<int>& bin : result.solution->bins) std::sort(bin.begin(), bin.end());
    std::sort(result.solution->bins.begin(), result.solution->bins.end());
  }
  if (result.answer == Answer::unknown) result.note = budget.stop_reason();
  result.nodes = budget.nodes();
  return result;
}

Count count_partitions(const FourPartition& instance, const SearchLimits& limits) {
  return count_partitions_up_to(instance, kTooMany, limits);
}

Count count_partitions_up_to(const FourPartition& instance, std::uint64_t cap, const SearchLimits& limits) {
  Budget budget(limits);
  const auto system = pattern_system(group_by_size(instance), most_patterns(budget), budget);
  if (!system) budget.run_out_of_memory();
  const auto total = system ? exact_cover::count(*system, std::min(cap, kTooMany), budget) : std::nullopt;
  return to_count(total, exact_cover::kMethod, budget);
}

}  // namespace gadgetry
