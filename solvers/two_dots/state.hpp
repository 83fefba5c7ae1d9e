#pragma once  // Internal: may change in any release.

#include <gadgetry/solvers/two_dots/position.hpp>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <vector>

namespace gadgetry::two_dots {

inline constexpr std::int64_t kUnlimited = std::numeric_limits<std::int64_t>::max();

struct Step {
  Color color = 0;
  Move move;  ///< Empty for a free cycle, which is no real move.
  bool is_cycle = false;
};

/// A position with what is still to do. Every goal's color has enough dots left, and moves keep it so.
struct State {
  explicit State(const TwoDots& board)
      : position(board.columns()),
        demands(board.color_names().size()),
        moves_left(board.moves().value_or(kUnlimited)) {
    for (const auto& [color, count] : board.goals()) {
      demands[color] = count;
      unmet += count > 0 ? 1 : 0;
    }
    // Every move takes two dots or more.
    if (moves_left >= board.dot_count() / 2) moves_left = kUnlimited;
  }

  bool is_goal(Color color) const { return color != kBlank && demands[color] > 0; }

  /// An unmet goal's color other than this one; there must be such a goal.
  Color goal_besides(Color color) const {
    Color goal = 0;
    while (goal == color || !is_goal(goal)) ++goal;
    return goal;
  }

  State after(const Step& step) const {
    State next = *this;
    if (step.is_cycle) {
      next.position.remove(step.color);
    } else {
      next.position.remove(step.move);
    }
    next.demands[step.color] -= static_cast<std::int64_t>(position.dot_count() - next.position.dot_count());
    if (is_goal(step.color) && !next.is_goal(step.color)) --next.unmet;
    if (moves_left != kUnlimited) --next.moves_left;
    return next;
  }

  std::size_t bytes() const { return position.bytes() + sizeof(std::int64_t) * demands.size(); }

  Position position;
  std::vector<std::int64_t> demands;  ///< By color; not positive once its goal is met.
  std::int64_t moves_left;
  std::int64_t unmet = 0;
};

}  // namespace gadgetry::two_dots
