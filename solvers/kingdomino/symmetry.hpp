#pragma once  // Internal: may change in any release.

#include <gadgetry/problems/kingdomino.hpp>

#include <bitset>
#include <optional>

namespace gadgetry::kingdom_search {

/// Which of the grid's eight symmetries about the tower leave a position as it is.
using Symmetries = std::bitset<8>;

Symmetries symmetries_of(const std::vector<StartingCell>& board);

/// The symmetries that are left after the placement. Nothing if one of them turns it into a smaller
/// placement, which leads to the same scores and is searched in its stead.
std::optional<Symmetries> symmetries_after(Symmetries before, Placement placement, bool twin);

}  // namespace gadgetry::kingdom_search
