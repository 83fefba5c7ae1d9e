#pragma once  // Internal: may change in any release.

#include <gadgetry/solvers/kingdomino/greedy.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>

namespace gadgetry::kingdom_search {

struct BeamOutcome {
  bool finished = false;              ///< False if the nodes or the budget ran out first.
  std::optional<ScoredTiling> found;  ///< A tiling that reaches the goal.
};

/// Looks for a good tiling, keeping `width` positions after each domino. Finding none proves nothing.
BeamOutcome beam_search(const Kingdomino& game, std::int64_t goal, std::size_t width, std::uint64_t nodes,
                        Budget& budget);

}  // namespace gadgetry::kingdom_search
