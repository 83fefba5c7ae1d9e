#include "helpers/show.hpp"
#include <gadgetry/problems/two_dots_game.hpp>
#include <gadgetry/solvers/sat_engine.hpp>
#include <gadgetry/solvers/two_dots/encoding.hpp>
#include <gadgetry/solvers/two_dots/paths.hpp>
#include <gadgetry/solvers/two_dots/solver.hpp>
#include <gadgetry/support/errors.hpp>
#include <gadgetry/support/names.hpp>
#include <gadgetry/support/random.hpp>

#include <gtest/gtest.h>

#include <map>
#include <set>

namespace gadgetry {
namespace {

// Every legal move, by the set of dots that it removes, found by asking the referee.
void extend(const TwoDotsGame& game, Move move, std::map<std::set<Cell>, Move>& moves) {
  for (const Cell step : kSteps) {
    move.push_back(move.back() + step);
    if (game.holds_dot(move.back()) && game.color_at(move.back()) == game.color_at(move[0]) &&
        !game.fault(move)) {
      std::set<Cell> removed(move.begin(), move.end());
      for (int x = 0; closes_cycle(move) && x < std::ssize(game.columns()); ++x) {
        for (int y = 0; game.holds_dot({x, y}); ++y) {
          if (game.color_at({x, y}) == game.color_at(move[0])) removed.insert({x, y});
        }
      }
      moves.emplace(removed, move);
      if (!closes_cycle(move)) extend(game, move, moves);
    }
    move.pop_back();
  }
}

class BruteForce {
 public:
  std::int64_t wins(const TwoDotsGame& game) {
    if (game.won()) return 1;
    const auto [known, added] = wins_.try_emplace({game.columns(), game.moves_played()}, 0);
    if (!added) return known->second;
    std::map<std::set<Cell>, Move> moves;
    for (int x = 0; x < std::ssize(game.columns()); ++x) {
      for (int y = 0; game.holds_dot({x, y}); ++y) extend(game, {{x, y}}, moves);
    }
    for (const auto& [removed, move] : moves) {
      TwoDotsGame next = game;
      next.play(move);
      known->second += wins(next);
    }
    return known->second;
  }

 private:
  std::map<std::pair<Columns, std::int64_t>, std::int64_t> wins_;
};

TwoDots random_board(Random& random, int width, int height) {
  const int colors = random.between(2, 4);
  const bool last_color_on_top = random.one_in(3);
  Columns columns(width);
  std::vector<int> dots(colors);
  for (auto& column : columns) {
    column.resize(random.one_in(3) ? random.between(0, height) : height);
    for (Color& dot : column) dot = random.one_in(12) ? kBlank : random.between(0, colors - 1);
    if (last_color_on_top) {
      std::stable_partition(column.begin(), column.end(), [&](Color dot) { return dot != colors - 1; });
    }
    for (const Color dot : column) dots[std::max(dot, 0)] += dot == kBlank ? 0 : 1;
  }
  std::vector<Goal> goals;
  for (Color color = colors - 1; color >= 0 && (goals.empty() || random.one_in(3)); --color) {
    goals.push_back({color, random.between(dots[color] / 2, dots[color])});
  }
  return {numbered_names(colors), columns, goals,
          random.one_in(4) ? std::nullopt : std::optional(random.between(0, 4))};
}

void expect_like_brute_force(int width, int height, int boards) {
  Random random(width, height);
  int yes = 0;
  for (int i = 0; i < boards; ++i) {
    const TwoDots board = random_board(random, width, height);
    const std::int64_t wins = BruteForce().wins(TwoDotsGame(board));
    const SearchLimits limits{.threads = i % 8 == 0 ? 3U : 1U};
    ASSERT_EQ(count_winning_plays(board, limits).solutions, wins) << test::show(board);
    for (const auto& result : {solve_two_dots(board, limits), search_two_dots(board, limits)}) {
      ASSERT_EQ(result.answer, wins > 0 ? Answer::yes : Answer::no) << result.method << '\n'
                                                                    << test::show(board);
      ASSERT_TRUE(wins == 0 || verify(board, *result.solution).valid) << test::show(board);
    }
    yes += wins > 0 ? 1 : 0;
  }
  EXPECT_GT(yes, boards / 8);
  EXPECT_LT(yes, boards - boards / 8);
}

TEST(TwoDotsSolver, AgreesWithBruteForceOnOneRow) { expect_like_brute_force(10, 1, 200); }
TEST(TwoDotsSolver, AgreesWithBruteForceOnOneColumn) { expect_like_brute_force(1, 11, 300); }
TEST(TwoDotsSolver, AgreesWithBruteForceOnSmallBoards) { expect_like_brute_force(3, 3, 200); }

TEST(SlowTwoDotsSolver, AgreesWithBruteForceOnLargerBoards) {
  expect_like_brute_force(2, 6, 300);
  expect_like_brute_force(6, 2, 200);
  expect_like_brute_force(4, 3, 200);
}

TEST(TwoDotsSolver, PicksThePolynomialAlgorithmsByItself) {
  EXPECT_EQ(solve_two_dots(TwoDots::from_rows({"aabaaabb"}, {{"a", 4}, {"b", 2}}, 2)).method,
            "one-row algorithm");
  Random random(5);
  Columns column{std::vector<Color>(300)};
  for (Color& dot : column[0]) dot = random.between(0, 2);
  const TwoDots tall(numbered_names(3), column, {{0, 60}}, std::nullopt);
  const auto result = solve_two_dots(tall);
  EXPECT_EQ(result.method, "one-column algorithm");
  EXPECT_TRUE(verify(tall, result.solution.value()).valid);
}

// The red dots meet only after a cycle of B, which forms only after a move that is above every red dot.
TEST(TwoDotsSolver, FindsAMoveThatOnlySetsUpACycle) {
  const TwoDots board = TwoDots::from_rows({"...B.", "...B.", ".R.GB", "RB#GB"}, {{"R", 2}}, 3);
  EXPECT_EQ(search_two_dots(board).answer, Answer::yes);
  EXPECT_EQ(search_two_dots(TwoDots(board.color_names(), board.columns(), board.goals(), 2)).answer,
            Answer::no);
}

TEST(TwoDotsSolver, SaysUnknownWhenCutShort) {
  Random random(6);
  Columns columns(9, std::vector<Color>(9));
  for (auto& column : columns) {
    for (Color& dot : column) dot = random.between(0, 1);
  }
  columns[0][0] = columns[8][0] = 2;
  columns[0].push_back(2);
  const TwoDots hard(numbered_names(3), columns, {{2, 3}}, std::nullopt);
  EXPECT_EQ(solve_two_dots(hard, {.nodes = 500}).answer, Answer::unknown);
  EXPECT_EQ(solve_two_dots(hard, {.memory_bytes = 1000}).answer, Answer::unknown);
  EXPECT_EQ(count_winning_plays(hard, {.nodes = 500}).solutions, std::nullopt);
}

// Boards that no reduction made: a random maze of color 0, under one dot of color 1 in each column.
TEST(SlowTwoDotsLeveling, FindsExactlyThePathsThatListingThemAllFinds) {
  Random random(7);
  Budget budget({});
  const std::atomic<bool> never = false;
  two_dots::Effort effort(budget, never, 256);
  int applied = 0;
  int with_paths = 0;
  for (int i = 0; i < 1500; ++i) {
    Columns columns(random.between(4, 8), std::vector<Color>(4));
    for (auto& column : columns) {
      for (Color& dot : column) dot = random.below(8) < 5 ? 0 : kBlank;
    }
    const auto regions = two_dots::find_regions(two_dots::Position(columns), [](Color) { return true; });
    if (regions.empty()) continue;
    const two_dots::Region& region = regions[0];
    const Move planted = two_dots::all_paths(region, 2, effort)().value();
    for (auto& column : columns) column.push_back(kBlank);
    for (const Cell cell : planted) columns[cell.x].push_back(kBlank);
    if (random.one_in(3)) columns[random.below(columns.size())].pop_back();
    for (auto& column : columns) column.push_back(1);
    const two_dots::Position position(columns);
    const int dots = position.width() - random.between(0, 1);

    const auto reasoned = two_dots::leveling_paths(position, region, 1, dots, effort);
    if (!reasoned) continue;
    std::set<std::set<Cell>> found;
    while (const auto path = (*reasoned)()) found.emplace(path->begin(), path->end());
    std::set<std::set<Cell>> expected;
    for (const auto listed = two_dots::all_paths(region, 2, effort); const auto path = listed();) {
      two_dots::Position after = position;
      after.remove(*path);
      for (const auto& row : two_dots::find_regions(after, [](Color color) { return color == 1; })) {
        if (std::ssize(row.cells) >= dots) expected.emplace(path->begin(), path->end());
      }
    }
    ASSERT_EQ(found, expected) << test::show(TwoDots({"B", "R"}, columns, {{1, dots}}, 2));
    ++applied;
    with_paths += expected.empty() ? 0 : 1;
  }
  EXPECT_GT(with_paths, 100);
  EXPECT_GT(applied - with_paths, 20);
}

TEST(TwoDotsEncoding, IsSatisfiableExactlyWhenThereIsAWin) {
  Random random(8);
  int yes = 0;
  int no = 0;
  for (int i = 0; i < 200; ++i) {
    const TwoDots board = random_board(random, random.between(1, 4), random.between(2, 4));
    if (!board.moves()) {
      EXPECT_THROW(encode_cnf(board), InputError);
      continue;
    }
    const Encoding<Play> encoding = encode_cnf(board);
    Budget budget({});
    SatSolver solver(encoding.cnf, budget);
    const Answer answer = solver.solve();
    ASSERT_EQ(answer, solve_two_dots(board).answer) << test::show(board);
    ASSERT_TRUE(answer == Answer::no || verify(board, encoding.decode(solver.model())).valid)
        << test::show(board);
    ++(answer == Answer::yes ? yes : no);
  }
  EXPECT_GT(std::min(yes, no), 30);
}

}  // namespace
}  // namespace gadgetry
