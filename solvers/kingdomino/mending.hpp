#pragma once  // Internal: may change in any release.

#include <gadgetry/problems/kingdomino.hpp>
#include <gadgetry/support/budget.hpp>

#include <optional>

namespace gadgetry::kingdom_search {

/// A legal tiling of the game that keeps as much as it can of the hint, which is any list of placements.
/// Nothing if the budget runs out.
std::optional<Tiling> mend(const Kingdomino& game, const Tiling& hint, Budget& budget);

}  // namespace gadgetry::kingdom_search
