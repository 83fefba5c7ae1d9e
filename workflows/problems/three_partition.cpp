#include <gadgetry/formats/codecs/equal_bins.hpp>
#include <gadgetry/generators/three_partition_families.hpp>
#include <gadgetry/problems/three_partition.hpp>
#include <gadgetry/reductions/copies.hpp>
#include <gadgetry/solvers/equal_bins/solver.hpp>
#include <gadgetry/workflows/problems/listers.hpp>
#include <gadgetry/workflows/shrink.hpp>

#include <cstdint>
#include <utility>
#include <vector>

namespace gadgetry {
namespace {

Result<Partition> solve(const ThreePartition& instance, const SearchLimits& limits) {
  return solve_equal_bins(instance.items(), 3, limits);
}

Count count(const ThreePartition& instance, const SearchLimits& limits) {
  return count_equal_bins(instance.items(), 3, limits);
}

bool shrink_once(const AnyInstance& instance, const Offer& offer) {
  return offer_smaller_sizes(instance.as<ThreePartition>().items(), 3, [&](std::vector<std::int64_t> sizes) {
    return offer(ThreePartition(std::move(sizes)));
  });
}

AnyInstance enlarge(const AnyInstance& instance, std::int64_t factor, const SizeLimit& /*limit*/) {
  return ThreePartition(multiplied(instance.as<ThreePartition>().items(), factor));
}

}  // namespace

ProblemEntry three_partition_entry() {
  return {.question = "Can the sizes be split into groups of three with equal sums?",
          .files = codecs::equal_bins<ThreePartition, 3>("three-partition"),
          .solve = solver(solve),
          .count = counter(count),
          .generator = generation::three_partition_generator(),
          .shrink = shrink_once,
          .enlarge = enlarge,
          .list = lister_of_equal_bins<ThreePartition>(3),
          .listed_up_to = kOrderOfBins};
}

}  // namespace gadgetry
