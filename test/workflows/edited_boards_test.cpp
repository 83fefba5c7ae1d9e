#include <gadgetry/problems/two_dots.hpp>
#include <gadgetry/workflows/decision.hpp>
#include <gadgetry/workflows/reducing.hpp>

#include <gtest/gtest.h>

#include <algorithm>

namespace gadgetry {
namespace {

/// Far too few to list the paths of a track, or the subsets of the switches.
const SearchLimits kFewNodes{.nodes = 1'000'000};

TwoDots board_for(Answer answer, const std::string& variant) {
  const auto source = generate_sample("x3c", {.scale = 9, .family = "planted", .answer = answer});
  return make_chain(source.instance, {.variant = variant}).target().as<TwoDots>();
}

Color color_named(const TwoDots& board, const std::string& name) {
  return static_cast<Color>(std::ranges::find(board.color_names(), name) - board.color_names().begin());
}

TEST(EditedBoards, AFillerTurnedRedOrAShorterWireChangesNoAnswer) {
  for (const Answer answer : {Answer::yes, Answer::no}) {
    const TwoDots board = board_for(answer, "three-colors");
    const Color red = color_named(board, "R");
    Columns columns = board.columns();
    std::vector<Color>& middle = columns[columns.size() / 2];
    const auto filler = std::ranges::find(middle, color_named(board, "W"));
    ASSERT_NE(filler, middle.end());
    *filler = red;
    EXPECT_EQ(decide(TwoDots(board.color_names(), columns, board.goals(), 2), kFewNodes).answer, answer);

    std::vector<Goal> goals = board.goals();
    --std::ranges::find(goals, red, &Goal::color)->count;
    EXPECT_EQ(decide(TwoDots(board.color_names(), board.columns(), goals, 2), kFewNodes).answer, answer);
  }
}

TEST(EditedBoards, NarrowBoardsNeedNoSearchOfTheOrdersEvenIfMirrored) {
  for (const char* variant : {"two-rows", "two-columns"}) {
    for (const Answer answer : {Answer::yes, Answer::no}) {
      const TwoDots board = board_for(answer, variant);
      const Columns mirrored(board.columns().rbegin(), board.columns().rend());
      const TwoDots edited(board.color_names(), mirrored, board.goals(), board.moves());
      EXPECT_EQ(decide(edited, kFewNodes).answer, answer) << variant;
    }
  }
}

}  // namespace
}  // namespace gadgetry
