#pragma once  // Internal: may change in any release.

#include <gadgetry/solvers/two_dots/region.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace gadgetry::two_dots {

/// A place where the goal dots of neighboring columns could come to lie side by side.
struct LevelRow {
  int first_x;
  int end_x;  ///< One past the last column.
  int y;
};

/// The dots of a goal color that has one in each column, and how far a move in one region can lower them.
class GoalDots {
 public:
  /// Nothing if a move that collects `wanted` dots of the color could be anything but a level row.
  static std::optional<GoalDots> find(const Position& position, Color color, std::int64_t wanted,
                                      const RegionGraph& region);

  /// From the lowest up, the rows in these columns that every goal dot can fall to.
  std::vector<LevelRow> rows_in_reach(int first_x, int end_x) const;

  /// How many dots a column must lose under its goal dot, for that dot to land in the row.
  int fall_needed(int x, const LevelRow& row) const { return heights_[x] - row.y; }

  /// Whether removing this cell lowers one of the row's dots.
  bool lowers(Cell cell, const LevelRow& row) const {
    return cell.x >= row.first_x && cell.x < row.end_x && cell.y < heights_[cell.x];
  }

  /// Whether the row cannot form unless this cell of the region goes: its column has no dot to spare.
  bool must_go(Cell cell, const LevelRow& row) const {
    return lowers(cell, row) && fall_needed(cell.x, row) == longest_falls_[cell.x];
  }

 private:
  GoalDots(std::vector<int> heights, const RegionGraph& region);

  std::vector<int> heights_;        ///< By column; negative where no long enough move can pass.
  std::vector<int> longest_falls_;  ///< By column: the region's dots under the goal dot.
};

}  // namespace gadgetry::two_dots
