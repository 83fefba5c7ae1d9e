#pragma once  // Internal: may change in any release.

#include <gadgetry/problems/four_partition.hpp>
#include <gadgetry/solvers/encoding.hpp>
#include <gadgetry/solvers/equal_bins/encoding.hpp>

#include <array>
#include <vector>

namespace gadgetry {

/// Every four items (from 0, increasing) whose sizes sum to the bin size, in lexicographic order. Throws
/// TooLarge if there are more than kMaxFullBins, or more than kMaxSizesForFullBins different sizes.
std::vector<std::array<int, 4>> full_bins(const FourPartition& instance);

/// Variable j chooses the j-th of full_bins(), and each item is in exactly one chosen bin.
Encoding<Partition> encode_cnf(const FourPartition& instance);

}  // namespace gadgetry
