#include <gadgetry/generators/confirm.hpp>
#include <gadgetry/solvers/dominating_set/solver.hpp>
#include <gadgetry/solvers/exact_cover/elimination.hpp>
#include <gadgetry/solvers/four_partition/encoding.hpp>
#include <gadgetry/solvers/four_partition/solver.hpp>
#include <gadgetry/solvers/x3c/solver.hpp>

#include <algorithm>

namespace gadgetry::generation {
namespace {

exact_cover::System system_of_bins(const FourPartition& instance) {
  exact_cover::System system(std::vector<int>(instance.items().size(), 1));
  for (const auto& bin : full_bins(instance)) system.add_option(bin);
  return system;
}

}  // namespace

Finding decide(const Instance& instance, Budget& budget) {
  Finding finding;
  if (const auto* x3c = std::get_if<X3C>(&instance)) {
    finding = solve_x3c(*x3c, budget.remaining());
  } else if (const auto* items = std::get_if<FourPartition>(&instance)) {
    finding = solve_four_partition(*items, budget.remaining());
  } else {
    finding = solve_dominating_set(std::get<DominatingSet>(instance), budget.remaining());
  }
  if (budget.spend(finding.nodes) && finding.answer == Answer::unknown) budget.run_out_of_memory();
  return finding;
}

bool has_one_solution(const Instance& instance, Budget& budget) {
  Count count;
  if (const auto* x3c = std::get_if<X3C>(&instance)) {
    count = count_covers_up_to(*x3c, 2, budget.remaining());
  } else if (const auto* items = std::get_if<FourPartition>(&instance)) {
    count = count_partitions_up_to(*items, 2, budget.remaining());
  } else {
    count = count_dominating_sets_up_to(std::get<DominatingSet>(instance), 2, budget.remaining());
  }
  if (budget.spend(count.nodes) && !count.solutions) budget.run_out_of_memory();
  return count.solutions == 1;
}

bool passes_cheap_tests(const Instance& instance, Budget& budget) {
  using namespace exact_cover;
  const auto* items = std::get_if<FourPartition>(&instance);
  const System system = items == nullptr ? system_of(std::get<X3C>(instance)) : system_of_bins(*items);
  const Incidence incidence(system, budget);
  if (budget.exhausted()) return false;
  const State state(incidence);
  return std::all_of(kSmallPrimes.begin(), kSmallPrimes.end(),
                     [&](int prime) { return is_solvable_modulo(state, prime, budget); }) &&
         !budget.exhausted();
}

}  // namespace gadgetry::generation
