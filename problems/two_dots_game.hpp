#pragma once

#include <gadgetry/problems/two_dots.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gadgetry {

/// Whether a move ends by repeating one of its earlier dots.
bool closes_cycle(const Move& move);

/// A game of Two Dots in progress: the rules, one move at a time. The instance must outlive it.
class TwoDotsGame {
 public:
  explicit TwoDotsGame(const TwoDots& instance);

  /// Why the move cannot be played now, or nothing if it can.
  std::optional<std::string> fault(const Move& move) const;

  /// Plays a move that has no fault, and lets the dots fall.
  void play(const Move& move);

  bool holds_dot(Cell cell) const;
  Color color_at(Cell cell) const { return columns_[cell.x][cell.y]; }
  const Columns& columns() const { return columns_; }
  std::int64_t collected(Color color) const { return collected_[color]; }
  std::int64_t moves_played() const { return moves_played_; }
  bool won() const { return goals_unmet_ == 0; }

 private:
  std::int64_t remove_color(Color color);
  std::int64_t remove_path(const Move& path);

  const TwoDots* instance_;
  Columns columns_;
  std::vector<std::int64_t> collected_;
  std::vector<std::int64_t> wanted_;
  int goals_unmet_ = 0;
  std::int64_t moves_played_ = 0;
};

}  // namespace gadgetry
