#include <gadgetry/solvers/exact_cover/by_formula.hpp>
#include <gadgetry/solvers/four_partition_encoding.hpp>
#include <gadgetry/solvers/four_partition_solver.hpp>

namespace gadgetry {

Result<Partition> solve_four_partition(const FourPartition& instance, const SearchLimits& limits) {
  return solve_formula(encode_cnf(instance), limits);
}

Count count_partitions(const FourPartition& instance, const SearchLimits& limits) {
  return count_models(encode_cnf(instance).cnf, static_cast<int>(full_bins(instance).size()), limits);
}

}  // namespace gadgetry
