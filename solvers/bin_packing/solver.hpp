#pragma once  // Internal: may change in any release.

#include <gadgetry/problems/bin_packing.hpp>
#include <gadgetry/solvers/result.hpp>
#include <gadgetry/support/budget.hpp>

namespace gadgetry {

/// With a number of bins, decides whether they suffice. Without, looks for the fewest: the answer is "yes"
/// and `optimal` is true once that is proved, and otherwise it is "unknown" with the best packing found.
/// `score` is the bins of the packing given, and `bound` a proved lower bound. An item larger than the
/// capacity makes the answer "no", with neither. No proof rests on floating point. It uses one thread.
Result<Partition> solve_bin_packing(const BinPacking& instance, const SearchLimits& limits = {});

/// Counts the partitions of the numbered items into at most the instance's number of bins, which are
/// unordered and not empty. Without that number it counts those into the fewest bins, and gives that as
/// `best_score`.
Count count_packings(const BinPacking& instance, const SearchLimits& limits = {});

}  // namespace gadgetry
