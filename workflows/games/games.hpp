#pragma once  // Internal: may change in any release.

#include <gadgetry/workflows/games/game.hpp>

#include <functional>
#include <memory>
#include <string>

namespace gadgetry::games {

std::unique_ptr<Game> start_two_dots(const AnyInstance& board);
std::unique_ptr<Game> start_kingdomino(const AnyInstance& game);

/// The cells in columns, top row first, with their coordinates in the margins.
std::string grid_text(const Bounds& bounds, const std::function<std::string(Cell)>& text_at);

}  // namespace gadgetry::games
