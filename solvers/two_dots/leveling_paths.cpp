// With two moves left, the first must set up the second. A large region has too many paths to try them all,
// but if the goal color has one dot in each column, the last move is a level row, and we can work backward:
//
//     . g .      For the three g to meet in the bottom row, the path through the
//     g a .      region of a must take one dot from under the first, two from
//     a a g      under the second, and none from under the third.
//
// 1. List the rows that the goal dots can fall to (level_rows.hpp).
// 2. For each row, some dots of the region must go. They cut the path into stages, each with a few ways
//    through it (stages.hpp).
// 3. CaDiCaL picks one way through each stage, so that each column loses exactly what the row needs.

#include <gadgetry/solvers/sat_engine.hpp>
#include <gadgetry/solvers/two_dots/level_rows.hpp>
#include <gadgetry/solvers/two_dots/paths.hpp>
#include <gadgetry/solvers/two_dots/stages.hpp>

#include <algorithm>
#include <map>
#include <memory>
#include <utility>

namespace gadgetry::two_dots {
namespace {

/// A row to aim at, and the stages of every path that could form it.
struct Aim {
  LevelRow row;
  std::vector<Stage> stages;
};

/// What one column must still lose. A way that takes n of those dots stands n times among the ways.
struct Debt {
  int dots = 0;
  std::vector<int> ways;
};

void require_exactly(Cnf& formula, const std::vector<int>& literals, int count) {
  if (count == 1) return formula.exactly_one(literals);
  formula.at_least(literals, count);
  formula.at_most(literals, count);
}

class LevelingPaths {
 public:
  LevelingPaths(RegionGraph region, GoalDots goal, Effort& effort)
      : region_(std::move(region)), goal_(std::move(goal)), effort_(effort) {}

  /// Adds the rows in these columns. False if the method must be given up: there are too many rows, or the
  /// paths for one do not split into stages.
  bool aim_at_rows(int first_x, int end_x) {
    constexpr std::size_t kMostAims = 64;
    for (const LevelRow& row : goal_.rows_in_reach(first_x, end_x)) {
      std::vector<bool> required(region_.size());
      for (int dot = 0; dot < region_.size(); ++dot) required[dot] = goal_.must_go(region_.cell(dot), row);
      auto stages = split_into_stages(region_, required);
      if (!stages || aims_.size() == kMostAims) return false;
      aims_.push_back({row, std::move(*stages)});
    }
    return true;
  }

  /// Gives every path for the last aim, and then turns to the one before it.
  std::optional<Move> next() {
    while (!aims_.empty() && !effort_.stopped()) {
      if (!solver_) solver_.emplace(encode(aims_.back()), effort_.budget, &effort_.cancelled);
      if (solver_->solve() == Answer::yes) return take_path(*solver_, aims_.back());
      aims_.pop_back();
      solver_.reset();
    }
    return std::nullopt;
  }

 private:
  /// One variable for each way, numbered from 1 through all the stages, says that the path takes that way.
  Cnf encode(const Aim& aim) const {
    std::map<int, Debt> debts;
    for (int x = aim.row.first_x; x < aim.row.end_x; ++x) debts[x].dots = goal_.fall_needed(x, aim.row);

    Cnf formula;
    std::vector<std::vector<int>> ways_by_stage;
    for (const Stage& stage : aim.stages) {
      std::vector<int>& ways = ways_by_stage.emplace_back(stage.size());
      for (int& way : ways) way = formula.new_variable();
      for (const auto& [x, losses] : losses_by_column(stage, aim.row)) {
        // What every way takes is paid at once, which keeps the sums short.
        const int certain = *std::min_element(losses.begin(), losses.end());
        Debt& debt = debts[x];
        debt.dots -= certain;
        for (std::size_t i = 0; i < ways.size(); ++i)
          debt.ways.insert(debt.ways.end(), losses[i] - certain, ways[i]);
      }
    }
    for (const std::vector<int>& ways : ways_by_stage) formula.exactly_one(ways);
    for (const auto& [x, debt] : debts) require_exactly(formula, debt.ways, debt.dots);
    return formula;
  }

  /// For each column that the stage can lower, how many dots each of its ways takes from under the row.
  std::map<int, std::vector<int>> losses_by_column(const Stage& stage, const LevelRow& row) const {
    std::map<int, std::vector<int>> losses;
    for (std::size_t way = 0; way < stage.size(); ++way) {
      for (const int dot : stage[way]) {
        const Cell cell = region_.cell(dot);
        if (!goal_.lowers(cell, row)) continue;
        std::vector<int>& by_way = losses[cell.x];
        by_way.resize(stage.size());
        ++by_way[way];
      }
    }
    return losses;
  }

  /// Joins the ways that the solver has chosen, and forbids it that choice from now on.
  Move take_path(SatSolver& solver, const Aim& aim) const {
    const Model chosen = solver.model();
    std::vector<int> path;
    std::vector<int> not_again;
    int variable = 0;
    for (const Stage& stage : aim.stages) {
      for (const std::vector<int>& way : stage) {
        if (!chosen[++variable]) continue;
        path.insert(path.end(), way.begin(), way.end());
        not_again.push_back(-variable);
      }
    }
    solver.add(not_again);
    return region_.cells_of(path);
  }

  RegionGraph region_;
  GoalDots goal_;
  Effort& effort_;
  std::vector<Aim> aims_;
  std::optional<SatSolver> solver_;  ///< For the last aim.
};

}  // namespace

std::optional<PathSource> leveling_paths(const Position& position, const Region& region, Color color,
                                         std::int64_t dots, Effort& effort) {
  const std::int64_t row_width = std::max<std::int64_t>(dots, 2);  // No move is shorter.
  RegionGraph graph(region);
  std::optional<GoalDots> goal = GoalDots::find(position, color, row_width, graph);
  if (!goal) return std::nullopt;
  auto paths = std::make_shared<LevelingPaths>(std::move(graph), std::move(*goal), effort);
  for (int first_x = 0; row_width <= position.width() - first_x && effort.tick(); ++first_x) {
    if (!paths->aim_at_rows(first_x, first_x + static_cast<int>(row_width))) return std::nullopt;
  }
  return [paths] { return paths->next(); };
}

}  // namespace gadgetry::two_dots
