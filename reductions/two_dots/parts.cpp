#include <gadgetry/problems/two_dots_game.hpp>
#include <gadgetry/reductions/two_dots/parts.hpp>

#include <algorithm>

namespace gadgetry::two_dots_parts {

Construction trivial_board(bool yes) {
  return {.target = TwoDots::from_rows({"BB"}, {{"B", yes ? 2 : 3}}, 1),
          .notes = {"the source is too small for the construction, so the board is the row BB"}};
}

Play trivial_play() { return {{row_path(0, 2, 0)}}; }

Move square_at(Cell corner) {
  return {corner, corner + Cell{1, 0}, corner + Cell{1, 1}, corner + Cell{0, 1}, corner};
}

Move row_path(int first_x, int dots, int y) {
  Move path;
  for (int i = 0; i < dots; ++i) path.push_back({first_x + i, y});
  return path;
}

std::vector<Color> cycle_colors(const TwoDots& board, const Play& play) {
  std::vector<Color> colors;
  TwoDotsGame game(board);
  for (const Move& move : play.moves) {
    if (game.won()) break;
    if (closes_cycle(move)) colors.push_back(game.color_at(move[0]));
    game.play(move);
  }
  std::sort(colors.begin(), colors.end());
  return colors;
}

void add_names(std::vector<std::string>& names, const std::string& prefix, int count) {
  for (int i = 1; i <= count; ++i) names.push_back(prefix + std::to_string(i));
}

Solution cover_from_cycles(const Reduced& reduced, const Solution& of_target) {
  return Cover{cycle_colors(std::get<TwoDots>(reduced.target), std::get<Play>(of_target))};
}

}  // namespace gadgetry::two_dots_parts
