#pragma once

#include <gadgetry/problems/four_partition.hpp>
#include <gadgetry/solvers/result.hpp>
#include <gadgetry/support/budget.hpp>

namespace gadgetry {

Result<Partition> solve_four_partition(const FourPartition& instance, const SearchLimits& limits = {});

/// Counts unordered bins of numbered items. A count that does not fit in 64 bits is not given.
Count count_partitions(const FourPartition& instance, const SearchLimits& limits = {});

}  // namespace gadgetry
