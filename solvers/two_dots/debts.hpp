#pragma once  // Internal: may change in any release.

#include <gadgetry/solvers/two_dots/effort.hpp>
#include <gadgetry/solvers/two_dots/region.hpp>

#include <compare>
#include <cstdint>
#include <optional>
#include <vector>

namespace gadgetry::two_dots {

/// A move must take exactly `count` of the region's dots numbered from `first` up to `end`, which lie in one
/// column.
struct Debt {
  int first = 0;
  int end = 0;
  int count = 0;

  auto operator<=>(const Debt&) const = default;
};

/// What the columns must lose for one particular move to exist afterwards. No two share a dot, and they rise.
using Debts = std::vector<Debt>;

/// After a path in the region, a move can collect `dots` of `color`, another color than the region's, exactly
/// if the path pays one of these. Nothing if there are too many to list.
std::optional<std::vector<Debts>> debts_for_a_move(const Position& position, const RegionGraph& region,
                                                   Color color, std::int64_t dots, Effort& effort);

}  // namespace gadgetry::two_dots
