#include "kingdomino_corridors.hpp"

#include <gadgetry/solvers/kingdomino/solver.hpp>
#include <gadgetry/support/random.hpp>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <numeric>
#include <optional>
#include <vector>

namespace gadgetry {
namespace {

using kingdomino_testing::Corridors;
using testing::HasSubstr;

const Corridors kNo{{2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 4}};
const Corridors kYes{{3, 3, 4, 4, 4, 4, 6, 10, 10, 12, 12, 18}};
const SearchLimits kFewNodes{.nodes = 100'000};  // Far too few without merging.

bool splits_in_two(std::vector<int> sizes, int bin_size) {
  std::ranges::sort(sizes);
  do {
    if (std::accumulate(sizes.begin(), sizes.begin() + 4, 0) == bin_size) return true;
  } while (std::next_permutation(sizes.begin(), sizes.end()));
  return false;
}

TEST(KingdominoCorridors, AgreeWithThePartition) {
  Random random(1);
  int yeses = 0;
  constexpr int kSources = 60;
  for (int source = 0; source < kSources;) {
    Corridors corridors;
    for (int item = 0; item < 8; ++item)
      corridors.sizes.push_back(random.one_in(3) ? random.between(1, 7) : 2);
    if (std::accumulate(corridors.sizes.begin(), corridors.sizes.end(), 0) % 2 != 0) continue;
    const bool yes = splits_in_two(corridors.sizes, corridors.bin_size());
    const Result<Tiling> result = solve_kingdomino(corridors.game());
    EXPECT_EQ(result.answer, yes ? Answer::yes : Answer::no) << testing::PrintToString(corridors.sizes);
    yeses += yes ? 1 : 0;
    ++source;
  }
  EXPECT_GT(yeses, 10);
  EXPECT_LT(yeses, kSources - 10);
}

TEST(KingdominoCorridors, AreSolvedHoweverTheyAreTurnedColoredAndWalled) {
  for (int symmetry = 0; symmetry < 8; ++symmetry) {
    for (const Corridors& corridors : {kNo, kYes}) {
      const auto recolor = [&](Color& color) { color = (color + symmetry) % 3; };
      std::vector<StartingCell> board = symmetry % 2 == 0 ? corridors.row() : corridors.bent();
      for (StartingCell& cell : board) {
        cell.at = transformed(cell.at, symmetry);
        recolor(cell.color);
      }
      std::vector<DominoRun> runs = corridors.cargo();
      for (DominoRun& run : runs) std::ranges::for_each(run.domino.colors, recolor);
      const std::optional<int> box = symmetry < 4 ? std::nullopt : std::optional(1000);
      const Kingdomino game({"x", "y", "z"}, runs, {.target = 1, .box = box, .board = board});
      const Result<Tiling> result = solve_kingdomino(game, kFewNodes);
      EXPECT_EQ(result.answer, corridors.sizes == kYes.sizes ? Answer::yes : Answer::no);
      EXPECT_EQ(result.method, "dynamic programming over pockets");
      EXPECT_THAT(result.assumes, testing::IsEmpty());
    }
  }
}

TEST(KingdominoCorridors, EachMissingGadgetLetsACheatThrough) {
  // Without probes an item can be split, but only if others come after it to tidy up.
  const Corridors whole{{2, 4, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2}};
  EXPECT_EQ(solve_kingdomino(whole.game(), kFewNodes).answer, Answer::no);
  for (const auto gadget : {&Corridors::probes, &Corridors::flood, &Corridors::plugs}) {
    Corridors broken = whole;
    broken.*gadget = false;
    EXPECT_EQ(solve_kingdomino(broken.game(), kFewNodes).answer, Answer::yes);
  }
}

TEST(KingdominoCorridors, OtherTargetsAndTheBestScore) {
  EXPECT_EQ(solve_kingdomino(kNo.game(0), kFewNodes).answer, Answer::yes);
  EXPECT_EQ(solve_kingdomino(kNo.game(5), kFewNodes).answer, Answer::no);
  const Result<Tiling> nothing = solve_kingdomino(kNo.game(std::nullopt), kFewNodes);
  EXPECT_EQ(nothing.score, 0);
  EXPECT_EQ(nothing.optimal, true);

  // At best the flag joins the two middle posts, and the first mine of the corridor beyond them.
  const Corridors small{{2, 2, 2, 3, 2, 2, 2, 3}};
  const Result<Tiling> best = solve_kingdomino(small.game(std::nullopt));
  EXPECT_EQ(best.score, 4);
  EXPECT_EQ(best.optimal, true);
  EXPECT_EQ(solve_kingdomino(small.game(5)).answer, Answer::no);
}

// Beside the corridors, a large crowned square of grass inside a crowned wall.
Kingdomino beside_a_square(const Corridors& corridors, int side) {
  std::vector<StartingCell> board = corridors.row();
  for (int x = -1; x <= side; ++x) {
    for (int y = -1; y <= side; ++y) {
      const bool wall = std::min(x, y) < 0 || std::max(x, y) == side;
      board.push_back(
          {{x, -10 - y}, wall ? Corridors::kWall : Corridors::kGrass, wall || x + y == 0 ? 1 : 0});
    }
  }
  return corridors.game_on(board, side * side + (4 * side + 4) * (4 * side + 4) + 1);
}

TEST(KingdominoCorridors, SealedRegionsCostNoSearch) {
  EXPECT_EQ(solve_kingdomino(beside_a_square(kNo, 200), kFewNodes).answer, Answer::no);
  EXPECT_EQ(solve_kingdomino(beside_a_square(kYes, 200), kFewNodes).answer, Answer::yes);
}

TEST(KingdominoCorridors, PastALimitTheAnswerIsUnknown) {
  const std::atomic<bool> interrupt = true;
  const Kingdomino large = beside_a_square(kNo, 200);
  const auto note = [](const Kingdomino& game, const SearchLimits& limits) {
    const Result<Tiling> result = solve_kingdomino(game, limits);
    EXPECT_EQ(result.answer, Answer::unknown);
    return result.note;
  };
  EXPECT_THAT(note(large, {.nodes = 5000}), HasSubstr("nodes"));
  EXPECT_THAT(note(large, {.seconds = 1e-9}), HasSubstr("time"));
  EXPECT_THAT(note(large, {.interrupt = &interrupt}), HasSubstr("interrupted"));
  EXPECT_THAT(note(large, {.memory_bytes = 1 << 20}), HasSubstr("needs more than 1 MiB"));
  const Corridors hard{{4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 6, 6, 6, 6, 6, 6}};
  EXPECT_THAT(note(hard.game(), {.memory_bytes = 1 << 20}), HasSubstr("needs more than 1 MiB"));
}

}  // namespace
}  // namespace gadgetry
