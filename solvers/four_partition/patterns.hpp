#pragma once

#include <gadgetry/problems/four_partition.hpp>
#include <gadgetry/solvers/exact_cover/system.hpp>
#include <gadgetry/support/budget.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace gadgetry {

/// Items of equal size are interchangeable, so searches work on the different sizes.
struct SizeClasses {
  std::vector<std::int64_t> sizes;      ///< Increasing.
  std::vector<std::vector<int>> items;  ///< The items of each size, increasing.
  std::int64_t bin_size = 0;
};

SizeClasses group_by_size(const FourPartition& instance);

/// The classes of the four items of a full bin, never decreasing.
using Pattern = std::array<int, 4>;

/// Every pattern that there are enough items for; nothing if there are more than `most` or the budget ran
/// out.
std::optional<std::vector<Pattern>> list_patterns(const SizeClasses& classes, std::size_t most,
                                                  Budget& budget);

/// The patterns as options, with an item for each size.
std::optional<exact_cover::System> pattern_system(const SizeClasses& classes, std::size_t most,
                                                  Budget& budget);

}  // namespace gadgetry
