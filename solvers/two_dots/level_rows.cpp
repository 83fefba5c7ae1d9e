#include <gadgetry/solvers/two_dots/level_rows.hpp>

#include <algorithm>
#include <utility>

namespace gadgetry::two_dots {
namespace {

constexpr int kNoDot = -1;

std::int64_t dots_in_column(const Position& position, int x, Color color) {
  const auto column = position.column(x);
  return std::count(column.begin(), column.end(), color);
}

int height_of_dot(const Position& position, int x, Color color) {
  const auto column = position.column(x);
  return static_cast<int>(std::find(column.begin(), column.end(), color) - column.begin());
}

/// Neighboring columns that all hold the color. Dots never change column, so no path leaves its stretch.
struct Stretch {
  int end_x;
  std::int64_t dots = 0;
  bool could_hold_cycle = false;  ///< A cycle needs two dots in each of two neighboring columns.
};

Stretch stretch_from(const Position& position, int first_x, Color color) {
  Stretch stretch{first_x};
  for (std::int64_t previous = 0; stretch.end_x < position.width(); ++stretch.end_x) {
    const std::int64_t here = dots_in_column(position, stretch.end_x, color);
    if (here == 0) break;
    if (here > 1 && previous > 1) stretch.could_hold_cycle = true;
    stretch.dots += here;
    previous = here;
  }
  return stretch;
}

}  // namespace

std::optional<GoalDots> GoalDots::find(const Position& position, Color color, std::int64_t wanted,
                                       const RegionGraph& region) {
  std::vector<int> heights(position.width(), kNoDot);
  for (int first_x = 0; first_x < position.width();) {
    const Stretch stretch = stretch_from(position, first_x, color);
    // A cycle collects the whole color, however short its stretch.
    if (stretch.could_hold_cycle) return std::nullopt;
    if (stretch.dots >= wanted) {
      const bool one_in_each_column = stretch.dots == stretch.end_x - first_x;
      if (!one_in_each_column) return std::nullopt;
      for (int x = first_x; x < stretch.end_x; ++x) heights[x] = height_of_dot(position, x, color);
    }
    first_x = stretch.end_x + 1;
  }
  return GoalDots(std::move(heights), region);
}

GoalDots::GoalDots(std::vector<int> heights, const RegionGraph& region)
    : heights_(std::move(heights)), longest_falls_(heights_.size()) {
  for (int dot = 0; dot < region.size(); ++dot) {
    const Cell cell = region.cell(dot);
    if (cell.y < heights_[cell.x]) ++longest_falls_[cell.x];
  }
}

std::vector<LevelRow> GoalDots::rows_in_reach(int first_x, int end_x) const {
  int lowest = 0;
  int highest = heights_[first_x];
  for (int x = first_x; x < end_x && lowest <= highest; ++x) {
    lowest = std::max(lowest, heights_[x] - longest_falls_[x]);
    highest = std::min(highest, heights_[x]);
  }
  std::vector<LevelRow> rows;
  for (int y = lowest; y <= highest; ++y) rows.push_back({first_x, end_x, y});
  return rows;
}

}  // namespace gadgetry::two_dots
