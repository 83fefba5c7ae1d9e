#pragma once  // Internal: may change in any release.

#include <gadgetry/solvers/kingdomino/sweep.hpp>

#include <optional>
#include <span>

namespace gadgetry::kingdom_search {

/// The placements on the real board for a play that a sweep found, up to its last choice. Nothing if the
/// budget runs out.
std::optional<Tiling> replay(const Kingdomino& game, const Pockets& start, std::span<const Choice> play,
                             Catalog& catalog, Budget& budget);

}  // namespace gadgetry::kingdom_search
