#pragma once  // Internal: may change in any release.

#include <gadgetry/problems/kingdomino.hpp>
#include <gadgetry/support/budget.hpp>

#include <cstdint>
#include <optional>

namespace gadgetry::kingdom_search {

struct ScoredTiling {
  Tiling tiling;
  std::int64_t score = 0;
};

/// One legal play that goes on from the given legal start, in linear time. Nothing if the budget runs out.
std::optional<ScoredTiling> play_greedily(const Kingdomino& instance, Budget& budget,
                                          const Tiling& start = {});

}  // namespace gadgetry::kingdom_search
