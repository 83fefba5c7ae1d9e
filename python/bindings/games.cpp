#include "bindings.hpp"

#include <memory>
#include <vector>

namespace gadgetry::python {
namespace {

struct MoveList {
  Game::Moves next;
};

using Cells = std::vector<std::pair<int, int>>;

Cells cells_of(const Move& move) {
  Cells cells;
  for (const auto [x, y] : move) cells.emplace_back(x, y);
  return cells;
}

py::list board_of(const Game& game) {
  const AnyInstance rest = game.rest();
  py::list lists;
  if (const auto* kingdom = rest.get_if<Kingdomino>()) {
    for (const auto& [at, color, crowns] : kingdom->board())
      lists.append(py::list(py::make_tuple(at.x, at.y, kingdom->color_names()[color], crowns)));
    return lists;
  }
  const auto& board = rest.as<TwoDots>();
  for (int y = game.instance().as<TwoDots>().height() - 1; y >= 0; --y) {
    std::vector<std::optional<std::string>> row;
    for (const auto& column : board.columns()) {
      auto& dot = row.emplace_back();
      if (y < std::ssize(column)) dot = column[y] == kBlank ? "#" : board.color_names()[column[y]];
    }
    lists.append(row);
  }
  return lists;
}

}  // namespace

void bind_games(py::module_& module) {
  py::class_<MoveList>(module, "MoveList").def("next", [](const MoveList& list) {
    const std::optional<Move> move = list.next();
    return move ? std::optional(cells_of(*move)) : std::nullopt;
  });
  py::class_<Game>(module, "Game")
      .def("copy", &Game::copy)
      .def("play",
           [](Game& game, const Cells& cells) {
             Move move;
             for (const auto& [x, y] : cells) move.push_back({x, y});
             game.play(move);
           })
      .def("undo", &Game::undo)
      .def("legal_moves", [](const Game& game) { return MoveList{game.legal_moves()}; })
      .def("moves",
           [](const Game& game) {
             std::vector<Cells> moves;
             for (const Move& move : game.moves()) moves.push_back(cells_of(move));
             return moves;
           })
      .def("board", board_of)
      .def("score", &Game::score)
      .def("over", &Game::over)
      .def("won", &Game::won)
      .def("text", &Game::text)
      .def("prompt", &Game::prompt)
      .def("progress",
           [](const Game& game) { return json_from([&](Emitter& out) { game.emit_progress(out); }); })
      .def("rest", [](const Game& game) { return Handle{{game.rest()}}; })
      .def("solution", [](const Game& game) { return game.solution_of(game.moves()); });
  module.def("start", [](const Handle& handle, const std::optional<AnySolution>& partial) {
    return partial ? interruptibly([&] { return Game::after(handle.instance(), *partial); })
                   : Game::start(handle.instance());
  });
}

}  // namespace gadgetry::python
