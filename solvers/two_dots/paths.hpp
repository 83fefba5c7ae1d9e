#pragma once  // Internal: may change in any release.

#include <gadgetry/solvers/two_dots/effort.hpp>
#include <gadgetry/solvers/two_dots/region.hpp>

#include <functional>
#include <optional>

namespace gadgetry::two_dots {

/// Gives one path after another, and then nothing.
using PathSource = std::function<std::optional<Move>()>;

/// Every path of the region, once in one direction, that has at least `fewest_dots`.
PathSource all_paths(const Region& region, std::int64_t fewest_dots, Effort& effort);

/// The paths of the region after which one move can collect `dots` of `color`, another color than its own;
/// a path may come more than once. Nothing where this reasoning does not apply.
std::optional<PathSource> leveling_paths(const Position& position, const Region& region, Color color,
                                         std::int64_t dots, Effort& effort);

}  // namespace gadgetry::two_dots
