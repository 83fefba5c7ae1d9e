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

/// Those of them after which one move can meet the last goal, of another color. A path may come more than
/// once, and where the reasoning gives out, the other paths come too.
PathSource preparing_paths(const Position& position, const Region& region, std::int64_t fewest_dots,
                           const Goal& last, Effort& effort);

}  // namespace gadgetry::two_dots
