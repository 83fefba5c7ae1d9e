#include <gadgetry/problems/kingdom.hpp>
#include <gadgetry/problems/two_dots_game.hpp>
#include <gadgetry/support/names.hpp>
#include <gadgetry/support/random.hpp>

#include <gtest/gtest.h>

#include <map>

namespace gadgetry {
namespace {

TEST(TwoDotsReferee, LetsDotsFallAndIgnoresMovesAfterTheWin) {
  const TwoDots board = TwoDots::from_rows({"R.", "B.", "BR"}, {{"R", 2}}, 2);
  EXPECT_TRUE(verify(board, Play{{{{0, 0}, {0, 1}}, {{0, 0}, {1, 0}}, {{9, 9}}}}).valid);
  const Verdict early = verify(board, Play{{{{0, 0}, {0, 1}}}});
  EXPECT_TRUE(early.legal);
  EXPECT_EQ(early.reason, "after 1 move, the goal for 'R' is not met: 0 of 2 dots collected");
}

TEST(TwoDotsReferee, ACycleTakesItsWholeColorAndNothingInside) {
  const TwoDots board = TwoDots::from_rows({"BBB#.B", "BRB#.#", "BBBB.#"}, {{"B", 10}}, 1);
  const Move lasso{{3, 0}, {2, 0}, {1, 0}, {0, 0}, {0, 1}, {0, 2}, {1, 2}, {2, 2}, {2, 1}, {2, 0}};
  TwoDotsGame game(board);
  ASSERT_EQ(game.fault(lasso), std::nullopt);
  game.play(lasso);
  EXPECT_TRUE(game.won());
  EXPECT_EQ(game.columns()[1].size(), 1U);
  EXPECT_FALSE(verify(board, Play{{{lasso.begin(), lasso.end() - 1}}}).valid);
}

TEST(TwoDotsReferee, NamesTheFirstFault) {
  const TwoDots board = TwoDots::from_rows({"BBR#", "BBB#"}, {{"R", 2}}, 1);
  const auto reason = [&](const std::vector<Move>& moves) { return verify(board, Play{moves}).reason; };
  EXPECT_EQ(reason({{{0, 0}}}), "move 1: a move needs at least two dots");
  EXPECT_EQ(reason({{{0, 1}, {0, 2}}}), "move 1: there is no dot at [0, 2]");
  EXPECT_EQ(reason({{{3, 0}, {3, 1}}}), "move 1: the dot at [3, 0] is a blank");
  EXPECT_EQ(reason({{{0, 0}, {1, 1}}}), "move 1: [1, 1] is not adjacent to [0, 0]");
  EXPECT_EQ(reason({{{2, 0}, {2, 1}}}), "move 1: the dot at [2, 1] has color 'R', not 'B'");
  EXPECT_EQ(reason({{{0, 0}, {1, 0}, {0, 0}}}),
            "move 1: it turns back to [0, 0]; a cycle needs at least four dots");
  EXPECT_EQ(reason({{{1, 0}, {0, 0}, {0, 1}, {1, 1}, {1, 0}, {2, 0}}}),
            "move 1: it visits [1, 0] twice before its end");
  EXPECT_EQ(reason({{{0, 0}, {0, 1}}, {{1, 0}, {1, 1}}}), "move 2: it is past the limit of 1 move");
}

TEST(KingdominoReferee, NamesTheFirstFault) {
  const Kingdomino game({"a", "b"}, {{{{0, 1}, {1, 0}}, 2}}, {.target = 2, .box = 3});
  const auto second = [&](std::optional<Placement> placement) {
    return verify(game, Tiling{{Placement{{1, 0}, {2, 0}}, placement}}).reason;
  };
  EXPECT_EQ(second(Placement{{1, 1}, {2, 1}}), "");
  EXPECT_EQ(second(Placement{{1, 0}, {1, 1}}), "domino 2: [1, 0] is already taken");
  EXPECT_EQ(second(Placement{{0, 1}, {0, 0}}), "domino 2: [0, 0] is taken by the tower");
  EXPECT_EQ(second(Placement{{0, 1}, {1, 2}}), "domino 2: its cells [0, 1] and [1, 2] are not adjacent");
  EXPECT_EQ(second(Placement{{2, 1}, {1, 1}}),
            "domino 2: neither 'a' at [2, 1] nor 'b' at [1, 1] touches the tower or a cell of its own color");
  EXPECT_EQ(second(Placement{{-1, 0}, {-1, 1}}),
            "domino 2: at [-1, 0] [-1, 1] the kingdom outgrows the 3 x 3 box");
  EXPECT_TRUE(second(std::nullopt).starts_with("domino 2: it is marked as lost, but it fits at"));
  EXPECT_FALSE(verify(game, Tiling{}).legal);
}

TEST(KingdominoReferee, TheTowerJoinsNoRegions) {
  const Kingdomino game({"a"}, {{{{0, 0}, {1, 0}}}, {{{0, 0}}}}, {.target = 4});
  const Verdict apart = verify(game, Tiling{{Placement{{1, 0}, {2, 0}}, Placement{{-1, 0}, {-2, 0}}}});
  EXPECT_TRUE(apart.legal);
  EXPECT_EQ(apart.reason, "the score is 2, below the target of 4");
}

// The rules again, written as plainly as possible.
struct PlainKingdom {
  std::optional<int> box;
  std::map<Cell, std::pair<Color, int>> cells;

  bool allows(const Domino& domino, Placement at) const {
    bool touches = false;
    Bounds bounds = Bounds{}.with(at.first).with(at.second);
    for (const int half : {0, 1}) {
      const Cell cell = half == 0 ? at.first : at.second;
      if (cell == kTower || cells.contains(cell)) return false;
      touches = touches || adjacent(cell, kTower);
      for (const auto& [other, content] : cells) {
        touches = touches || (adjacent(cell, other) && content.first == domino.colors[half]);
        bounds = bounds.with(other);
      }
    }
    return touches && (!box || std::max(bounds.width(), bounds.height()) <= *box);
  }

  std::int64_t score() const {
    std::int64_t total = 0;
    for (const auto& [crowned, content] : cells) {
      std::vector region{crowned};
      for (std::size_t i = 0; i < region.size() && content.second > 0; ++i) {
        for (const Cell step : kSteps) {
          const auto next = cells.find(region[i] + step);
          if (next == cells.end() || next->second.first != content.first) continue;
          if (std::find(region.begin(), region.end(), next->first) == region.end()) {
            region.push_back(next->first);
          }
        }
      }
      total += std::ssize(region) * content.second;
    }
    return total;
  }
};

TEST(KingdominoReferee, AgreesWithThePlainRulesOnRandomGames) {
  int lost = 0;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    PlainKingdom plain{.box = seed % 3 == 0 ? std::nullopt : std::optional(random.between(3, 5))};
    plain.cells[{1, 1}] = {0, 1};
    const Kingdomino game(numbered_names(8), {}, {.box = plain.box, .board = {{{1, 1}, 0, 1}}});
    Kingdom kingdom(game);
    const int colors = seed % 2 == 0 ? 2 : 7;
    for (int turn = 0; turn < 12; ++turn) {
      const Domino domino{{random.between(0, colors), random.between(0, colors)}, {random.between(0, 2), 0}};
      std::vector<Placement> legal;
      const Bounds bounds = kingdom.bounds();
      for (int x = bounds.low.x - 2; x <= bounds.high.x + 2; ++x) {
        for (int y = bounds.low.y - 2; y <= bounds.high.y + 2; ++y) {
          for (const Cell step : kSteps) {
            const Placement at{{x, y}, Cell{x, y} + step};
            const bool allowed = plain.allows(domino, at);
            ASSERT_EQ(!kingdom.fault(domino, at), allowed);
            if (allowed) legal.push_back(at);
          }
        }
      }
      ASSERT_EQ(!kingdom.fault(domino, std::nullopt), legal.empty());
      lost += legal.empty() ? 1 : 0;
      if (legal.empty()) continue;
      const Placement at = legal[random.below(legal.size())];
      kingdom.place(domino, at);
      plain.cells[at.first] = {domino.colors[0], domino.crowns[0]};
      plain.cells[at.second] = {domino.colors[1], domino.crowns[1]};
      ASSERT_EQ(kingdom.score(), plain.score());
    }
  }
  EXPECT_GT(lost, 50);
}

}  // namespace
}  // namespace gadgetry
