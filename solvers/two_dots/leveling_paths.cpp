// Where a color has one dot in each column, its moves are level rows. Each row that it could form says
// exactly how many dots each column must lose first. Columns that must lose all they can pin the path down
// to a chain of independent choices, and CaDiCaL picks choices whose losses add up.

#include <gadgetry/solvers/sat_engine.hpp>
#include <gadgetry/solvers/two_dots/paths.hpp>
#include <gadgetry/solvers/two_dots/stages.hpp>

#include <algorithm>
#include <map>
#include <memory>

namespace gadgetry::two_dots {
namespace {

constexpr int kNoDot = -1;

/// The dots of `width` columns from `first_x` on, all falling into row `y`.
struct LevelRow {
  int first_x;
  int width;
  int y;
};

// The height of the color's dot in each column where a long enough move could lie; else kNoDot.
// Nothing if such a move need not be a level row.
std::optional<std::vector<int>> lone_dot_heights(const Position& position, Color color, std::int64_t dots) {
  std::vector<int> heights(position.width(), kNoDot);
  for (int start = 0, x = 0; start < position.width(); start = ++x) {
    std::int64_t total = 0;
    for (std::int64_t before = 0; x < position.width(); ++x) {
      const auto column = position.column(x);
      const std::int64_t here = std::count(column.begin(), column.end(), color);
      if (here == 0) break;
      if (here > 1 && before > 1) return std::nullopt;
      heights[x] = static_cast<int>(std::find(column.begin(), column.end(), color) - column.begin());
      total += before = here;
    }
    if (total < dots) {
      std::fill(heights.begin() + start, heights.begin() + x, kNoDot);
    } else if (total > x - start) {
      return std::nullopt;
    }
  }
  return heights;
}

class Leveling {
 public:
  Leveling(const Region& region, std::vector<int> heights, Effort& effort)
      : graph_(region), heights_(std::move(heights)), available_(heights_.size()), effort_(effort) {
    for (int dot = 0; dot < graph_.size(); ++dot) available_[graph_.cell(dot).x] += lowers_row(dot) ? 1 : 0;
  }

  /// Finds the rows within reach, and the stages for each; false if one of them does not split.
  bool prepare(int width) {
    constexpr std::size_t kMostRows = 64;
    for (int first_x = 0; first_x + width <= std::ssize(heights_) && effort_.tick(); ++first_x) {
      int lowest = 0;
      int highest = heights_[first_x];
      for (int x = first_x; x < first_x + width && lowest <= highest; ++x) {
        lowest = std::max(lowest, heights_[x] - available_[x]);
        highest = std::min(highest, heights_[x]);
      }
      for (int y = lowest; y <= highest; ++y) {
        const LevelRow row{first_x, width, y};
        auto stages = split_into_stages(graph_, required_dots(row));
        if (!stages || cases_.size() == kMostRows) return false;
        cases_.emplace_back(row, std::move(*stages));
      }
    }
    return true;
  }

  std::optional<Move> next() {
    for (; !cases_.empty() && !effort_.stopped(); cases_.pop_back(), solver_.reset()) {
      const auto& [row, stages] = cases_.back();
      if (!solver_) solver_.emplace(encode(row, stages), effort_.budget, &effort_.cancelled);
      if (solver_->solve() != Answer::yes) continue;
      const Model model = solver_->model();
      std::vector<int> path;
      std::vector<int> not_again;
      int variable = 0;
      for (const Stage& stage : stages) {
        for (const std::vector<int>& way : stage) {
          if (!model[++variable]) continue;
          path.insert(path.end(), way.begin(), way.end());
          not_again.push_back(-variable);
        }
      }
      solver_->add(not_again);
      return graph_.cells_of(path);
    }
    return std::nullopt;
  }

 private:
  bool lowers_row(int dot) const { return graph_.cell(dot).y < heights_[graph_.cell(dot).x]; }
  bool counts(int dot, const LevelRow& row) const {
    return lowers_row(dot) && graph_.cell(dot).x >= row.first_x &&
           graph_.cell(dot).x < row.first_x + row.width;
  }

  std::vector<bool> required_dots(const LevelRow& row) const {
    std::vector<bool> required(graph_.size());
    for (int dot = 0; dot < graph_.size(); ++dot) {
      const int x = graph_.cell(dot).x;
      required[dot] = counts(dot, row) && heights_[x] - row.y == available_[x];
    }
    return required;
  }

  // The variables number the ways in order. What every way of a stage takes from a column is settled at
  // once; a way that takes n more stands n times in that column's sum.
  Cnf encode(const LevelRow& row, const std::vector<Stage>& stages) const {
    Cnf formula;
    std::vector<std::vector<int>> extras(heights_.size());
    std::vector<int> to_lose = heights_;
    std::vector<std::vector<int>> choices;
    for (const Stage& stage : stages) {
      std::vector<int>& ways = choices.emplace_back();
      std::map<int, std::vector<int>> losses;
      for (const std::vector<int>& way : stage) {
        for (const int dot : way) {
          if (counts(dot, row)) {
            ++losses.try_emplace(graph_.cell(dot).x, stage.size()).first->second[ways.size()];
          }
        }
        ways.push_back(formula.new_variable());
      }
      for (const auto& [x, by_way] : losses) {
        const int certain = *std::min_element(by_way.begin(), by_way.end());
        to_lose[x] -= certain;
        for (std::size_t way = 0; way < ways.size(); ++way) {
          extras[x].insert(extras[x].end(), by_way[way] - certain, ways[way]);
        }
      }
    }
    for (const std::vector<int>& ways : choices) formula.exactly_one(ways);
    for (int x = row.first_x; x < row.first_x + row.width; ++x) {
      const int left = to_lose[x] - row.y;
      if (left == 1) {
        formula.exactly_one(extras[x]);
      } else {
        formula.at_least(extras[x], left);
        formula.at_most(extras[x], left);
      }
    }
    return formula;
  }

  RegionGraph graph_;
  std::vector<int> heights_;
  std::vector<int> available_;
  Effort& effort_;
  std::vector<std::pair<LevelRow, std::vector<Stage>>> cases_;
  std::optional<SatSolver> solver_;
};

}  // namespace

std::optional<PathSource> leveling_paths(const Position& position, const Region& region, Color color,
                                         std::int64_t dots, Effort& effort) {
  dots = std::max<std::int64_t>(dots, 2);
  auto heights = lone_dot_heights(position, color, dots);
  if (!heights) return std::nullopt;
  auto leveling = std::make_shared<Leveling>(region, std::move(*heights), effort);
  if (dots <= position.width() && !leveling->prepare(static_cast<int>(dots))) return std::nullopt;
  return [leveling] { return leveling->next(); };
}

}  // namespace gadgetry::two_dots
