#include <gadgetry/problems/two_dots_game.hpp>
#include <gadgetry/support/limit_scope.hpp>
#include <gadgetry/support/sparse_grid.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace gadgetry {

bool closes_cycle(const Move& move) {
  return !move.empty() && std::find(move.begin(), move.end() - 1, move.back()) != move.end() - 1;
}

TwoDotsGame::TwoDotsGame(const TwoDots& instance)
    : instance_(&instance),
      columns_(instance.columns()),
      collected_(instance.color_names().size()),
      wanted_(instance.color_names().size()) {
  for (const auto& [color, count] : instance.goals()) {
    wanted_[color] = count;
    if (count > 0) ++goals_unmet_;
  }
}

bool TwoDotsGame::holds_dot(Cell cell) const {
  return cell.x >= 0 && cell.x < std::ssize(columns_) && cell.y >= 0 && cell.y < std::ssize(columns_[cell.x]);
}

std::optional<std::string> TwoDotsGame::fault(const Move& move) const {
  if (instance_->moves() && moves_played_ >= *instance_->moves()) {
    return fmt::format("it is past the limit of {}", counted(*instance_->moves(), "move"));
  }
  if (move.size() < 2) return "a move needs at least two dots";
  const auto name_at = [&](Cell cell) { return in_quotes(instance_->color_names()[color_at(cell)]); };
  SparseGrid<bool> visited;
  for (std::size_t i = 0; i < move.size(); ++i) {
    poll_limits();
    const Cell cell = move[i];
    if (!holds_dot(cell)) return fmt::format("there is no dot at {}", to_string(cell));
    if (color_at(cell) == kBlank) return fmt::format("the dot at {} is a blank", to_string(cell));
    if (i > 0 && !adjacent(move[i - 1], cell)) {
      return fmt::format("{} is not adjacent to {}", to_string(cell), to_string(move[i - 1]));
    }
    if (color_at(cell) != color_at(move[0])) {
      return fmt::format("the dot at {} has color {}, not {}", to_string(cell), name_at(cell),
                         name_at(move[0]));
    }
    if (visited.get(cell)) {
      if (i + 1 < move.size()) return fmt::format("it visits {} twice before its end", to_string(cell));
      if (cell == move[i - 2]) {
        return fmt::format("it turns back to {}; a cycle needs at least four dots", to_string(cell));
      }
    }
    visited.set(cell, true);
  }
  return std::nullopt;
}

void TwoDotsGame::play(const Move& move) {
  check_limits();
  const Color color = color_at(move[0]);
  const bool was_unmet = collected_[color] < wanted_[color];
  collected_[color] += closes_cycle(move) ? remove_color(color) : remove_path(move);
  if (was_unmet && collected_[color] >= wanted_[color]) --goals_unmet_;
  ++moves_played_;
}

std::int64_t TwoDotsGame::remove_color(Color color) {
  std::size_t removed = 0;
  for (auto& column : columns_) removed += std::erase(column, color);
  return static_cast<std::int64_t>(removed);
}

std::int64_t TwoDotsGame::remove_path(const Move& path) {
  // A path is connected, so the columns it touches are an interval; each is closed up once.
  Bounds touched{path[0], path[0]};
  for (const Cell cell : path) {
    columns_[cell.x][cell.y] = BoardBuilder::kEmpty;
    touched = touched.with(cell);
  }
  for (int x = touched.low.x; x <= touched.high.x; ++x) {
    auto& column = columns_[x];
    const auto lowest = column.begin() + std::min<std::ptrdiff_t>(touched.low.y, std::ssize(column));
    column.erase(std::remove(lowest, column.end(), BoardBuilder::kEmpty), column.end());
  }
  return std::ssize(path);
}

}  // namespace gadgetry
