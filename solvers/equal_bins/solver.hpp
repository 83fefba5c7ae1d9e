#pragma once  // Internal: may change in any release.

// 3-Partition and 4-Partition: split the sizes into bins of `items_per_bin` items, which is 3 or 4, all with
// the same sum. Sizes that are no instance of that problem throw InvalidInstance.

#include <gadgetry/problems/four_partition.hpp>
#include <gadgetry/solvers/result.hpp>
#include <gadgetry/solvers/tally.hpp>
#include <gadgetry/support/budget.hpp>

#include <cstdint>
#include <vector>

namespace gadgetry {

Result<Partition> solve_equal_bins(const std::vector<std::int64_t>& sizes, int items_per_bin,
                                   const SearchLimits& limits = {});

/// Counts unordered bins of numbered items. Stops at `cap` partitions, and then gives that number. A count
/// that does not fit in 64 bits is not given.
Count count_equal_bins(const std::vector<std::int64_t>& sizes, int items_per_bin,
                       const SearchLimits& limits = {}, std::uint64_t cap = kTooMany);

}  // namespace gadgetry
