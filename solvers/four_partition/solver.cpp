#include <gadgetry/solvers/equal_bins/solver.hpp>
#include <gadgetry/solvers/four_partition/solver.hpp>

namespace gadgetry {

Result<Partition> solve_four_partition(const FourPartition& instance, const SearchLimits& limits) {
  return solve_equal_bins(instance.items(), 4, limits);
}

Count count_partitions(const FourPartition& instance, const SearchLimits& limits) {
  return count_equal_bins(instance.items(), 4, limits);
}

Count count_partitions_up_to(const FourPartition& instance, std::uint64_t cap, const SearchLimits& limits) {
  return count_equal_bins(instance.items(), 4, limits, cap);
}

}  // namespace gadgetry
