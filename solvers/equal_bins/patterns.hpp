#pragma once  // Internal: may change in any release.

#include <gadgetry/solvers/exact_cover/system.hpp>
#include <gadgetry/support/budget.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace gadgetry {

/// Items of equal size are interchangeable, so searches work on the different sizes.
struct SizeClasses {
  std::vector<std::int64_t> sizes;      ///< Increasing.
  std::vector<std::vector<int>> items;  ///< The items of each size, increasing.
  int items_per_bin = 0;
  int bin_count = 0;
  std::int64_t bin_size = 0;
};

/// Throws InvalidInstance unless the sizes are an instance with so many items a bin, which is 3 or 4.
SizeClasses group_by_size(const std::vector<std::int64_t>& sizes, int items_per_bin);

/// An item for each size, and an option for each pattern: the sizes of a full bin, if there are enough items
/// of each. Nothing if there are more than `most` patterns or the budget ran out.
std::optional<exact_cover::System> pattern_system(const SizeClasses& classes, std::size_t most,
                                                  Budget& budget);

}  // namespace gadgetry
