// Every line of dots in up to three colors is tried, with seeded goals and each move limit that matters.

#include <gadgetry/reproduce/checks.hpp>
#include <gadgetry/solvers/two_dots/solver.hpp>
#include <gadgetry/support/random.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <functional>

namespace gadgetry::reproduce {
namespace {

using Line = std::vector<Color>;
constexpr int kColors = 3;

enum class Shape { row, column };

// Up to renaming: a color appears only after all lower ones have.
void for_each_line(Line& line, int most_dots, const std::function<void(const Line&)>& visit) {
  if (line.size() >= 2) visit(line);
  if (std::ssize(line) == most_dots) return;
  const Color newest = line.empty() ? -1 : std::ranges::max(line);
  for (Color color = 0; color <= std::min(newest + 1, kColors - 1); ++color) {
    line.push_back(color);
    for_each_line(line, most_dots, visit);
    line.pop_back();
  }
}

TwoDots board_of(Shape shape, const Line& line, const std::vector<Goal>& goals, std::int64_t moves) {
  Columns columns;
  if (shape == Shape::column) columns.push_back(line);
  for (std::size_t x = 0; shape == Shape::row && x < line.size(); ++x) columns.push_back({line[x]});
  return {{"a", "b", "c"}, columns, goals, moves};
}

// One goal or two, none for more dots than there are.
std::vector<Goal> draw_goals(const Line& line, Random& random) {
  std::vector<Goal> goals(random.between(1, 2));
  for (Goal& goal : goals) {
    goal.color = line[random.below(line.size())];
    goal.count = random.between<std::int64_t>(1, std::ranges::count(line, goal.color));
  }
  return goals;
}

void run(Shape shape, const std::string& algorithm, Trial& trial) {
  const auto limits = [&] {
    SearchLimits one_thread = trial.limits();
    one_thread.threads = 1;
    return one_thread;
  };
  Random random(1);
  std::array<std::int64_t, 2> by_answer{};
  std::int64_t lines = 0;
  bool turning_matters = false;
  Line start;
  for_each_line(start, trial.size(), [&](const Line& line) {
    ++lines;
    const std::vector<Goal> goals = draw_goals(line, random);
    for (std::int64_t moves = 1; moves <= std::ssize(line) / 2; ++moves) {
      const TwoDots board = board_of(shape, line, goals, moves);
      const Result<Play> quick = solve_two_dots(board, limits());
      const bool yes = trial.is_yes(quick);
      ++by_answer[yes ? 1 : 0];
      if (quick.method != algorithm || yes != trial.is_yes(search_two_dots(board, limits())) ||
          (yes && !verify(board, *quick.solution).valid)) {
        trial.expect(false, fmt::format("on line {} with {}, the {} says {}", lines, counted(moves, "move"),
                                        quick.method, to_string(quick.answer)));
        trial.exhibit(fmt::format("line{}-moves{}", lines, moves), board);
      }
      if (turning_matters) continue;
      const TwoDots turned = board_of(shape == Shape::row ? Shape::column : Shape::row, line, goals, moves);
      turning_matters = yes != trial.is_yes(search_two_dots(turned, limits()));
      if (turning_matters) trial.exhibit("differs-when-turned", board, quick.solution);
    }
  });
  trial.conclude(
      fmt::format("the {} and the general search agree on {} yes and {} no", algorithm,
                  with_commas(by_answer[1]), with_commas(by_answer[0])),
      fmt::format("all {} lines of 2 to {} dots in up to {} colors, with seeded goals and every move limit",
                  with_commas(lines), trial.size(), kColors));
  trial.control(turning_matters, "searching the board turned by a quarter gives other answers");
}

}  // namespace

Check one_row() {
  return {.name = "one-row",
          .claim = "Two Dots on one row is polynomial.",
          .evidence = "our algorithm against exhaustive search",
          .size_meaning = "the most dots",
          .default_size = 10,
          .least_size = 6,
          .greatest_size = 16,
          .run = [](Trial& trial) { run(Shape::row, "one-row algorithm", trial); }};
}

Check one_column() {
  return {.name = "one-column",
          .claim = "Two Dots on one column is polynomial for a constant number of goals.",
          .evidence = "our algorithm against exhaustive search",
          .size_meaning = "the most dots",
          .default_size = 10,
          .least_size = 6,
          .greatest_size = 16,
          .run = [](Trial& trial) { run(Shape::column, "one-column algorithm", trial); }};
}

}  // namespace gadgetry::reproduce
