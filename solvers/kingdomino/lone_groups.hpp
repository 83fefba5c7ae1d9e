#pragma once  // Internal: may change in any release.

#include <gadgetry/problems/kingdomino.hpp>
#include <gadgetry/support/budget.hpp>

#include <cstdint>
#include <vector>

namespace gadgetry::kingdom_search {

/// One or two dominoes whose colors no other domino has, with their best plays on the starting board.
struct LoneGroup {
  struct Option {
    std::int64_t score = 0;  ///< Of the group's colors.
    std::vector<Cell> cells;
  };

  std::size_t first_domino = 0;
  std::vector<Color> colors;
  std::vector<Option> options;  ///< Best first. No play that is left out beats the last, which has no cells.
};

/// Some of the game's lone groups: the latest ones, which a search would take longest to reach.
std::vector<LoneGroup> lone_groups(const Kingdomino& game, Budget& budget);

}  // namespace gadgetry::kingdom_search
