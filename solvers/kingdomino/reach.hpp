#pragma once  // Internal: may change in any release.

#include <gadgetry/problems/kingdomino.hpp>

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

namespace gadgetry::kingdom_search {

/// For each domino, a set of cells that holds it in every play. Nothing if the sets, each counted as one
/// more than its size, would add up to more than `most`.
std::optional<std::vector<std::set<Cell>>> reachable_cells(const Kingdomino& game, std::int64_t most);

}  // namespace gadgetry::kingdom_search
