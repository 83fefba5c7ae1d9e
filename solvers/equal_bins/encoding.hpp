#pragma once  // Internal: may change in any release.

#include <gadgetry/problems/four_partition.hpp>
#include <gadgetry/solvers/encoding.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace gadgetry {

inline constexpr std::size_t kMaxFullBins = 500'000;
inline constexpr std::size_t kMaxSizesForFullBins = 8'000;

/// Every three or four items (from 0, increasing) whose sizes sum to the bin size, in lexicographic order.
/// Throws TooLarge if there are more than kMaxFullBins, or more than kMaxSizesForFullBins different sizes.
std::vector<std::vector<int>> full_bins(const std::vector<std::int64_t>& sizes, int items_per_bin);

/// Variable j chooses the j-th of full_bins(), and each item is in exactly one chosen bin.
Encoding<Partition> encode_equal_bins(const std::vector<std::int64_t>& sizes, int items_per_bin);

}  // namespace gadgetry
