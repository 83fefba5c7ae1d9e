#pragma once  // Internal: may change in any release.

#include <gadgetry/problems/four_partition.hpp>
#include <gadgetry/solvers/result.hpp>
#include <gadgetry/support/budget.hpp>

#include <cstdint>

namespace gadgetry {

Result<Partition> solve_four_partition(const FourPartition& instance, const SearchLimits& limits = {});

/// Counts unordered bins of numbered items. A count that does not fit in 64 bits is not given.
Count count_partitions(const FourPartition& instance, const SearchLimits& limits = {});

/// Stops at `cap` partitions, and then gives that number.
Count count_partitions_up_to(const FourPartition& instance, std::uint64_t cap,
                             const SearchLimits& limits = {});

}  // namespace gadgetry
