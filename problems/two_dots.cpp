#include <gadgetry/problems/two_dots.hpp>
#include <gadgetry/problems/two_dots_game.hpp>
#include <gadgetry/support/errors.hpp>
#include <gadgetry/support/names.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace gadgetry {

TwoDots::TwoDots(std::vector<std::string> color_names, Columns columns, const std::vector<Goal>& goals,
                 std::optional<std::int64_t> moves)
    : color_names_(std::move(color_names)), columns_(std::move(columns)), moves_(moves) {
  check_names(color_names_, "colors", "color");
  for (const std::string& name : color_names_) {
    if (name == "." || name == "#") {
      throw InvalidInstance("goals", std::nullopt,
                            fmt::format("'{}' cannot name a color: '.' is empty and '#' is a blank", name));
    }
  }
  for (int x = 0; x < width(); ++x) {
    for (const Color dot : columns_[x]) {
      if (dot < kBlank || dot >= color_count()) {
        throw InvalidInstance("board", std::nullopt,
                              fmt::format("column {} has the unnamed color {}", x, dot));
      }
    }
  }
  std::vector<int> goal_of(color_names_.size(), -1);
  for (std::size_t i = 0; i < goals.size(); ++i) {
    const auto [color, count] = goals[i];
    if (color < 0 || color >= color_count()) {
      throw InvalidInstance("goals", i, fmt::format("goal {} is for the unnamed color {}", i + 1, color));
    }
    if (count < 0) {
      throw InvalidInstance(
          "goals", i,
          fmt::format("the goal for {} is {}; it cannot be negative", in_quotes(color_names_[color]), count));
    }
    if (goal_of[color] < 0) {
      goal_of[color] = static_cast<int>(goals_.size());
      goals_.push_back(goals[i]);
    }
    goals_[goal_of[color]].count = std::max(goals_[goal_of[color]].count, count);
  }
  if (moves_ && *moves_ < 0) {
    throw InvalidInstance("moves", std::nullopt,
                          fmt::format("the move limit is {}; it cannot be negative", *moves_));
  }
}

TwoDots TwoDots::from_rows(const std::vector<std::string>& rows,
                           const std::vector<std::pair<std::string, std::int64_t>>& goals,
                           std::optional<std::int64_t> moves) {
  NameTable colors;
  BoardBuilder board;
  for (const std::string& row : rows) {
    std::vector<Color> dots;
    for (const char dot : row) {
      dots.push_back(dot == '.' ? BoardBuilder::kEmpty : dot == '#' ? kBlank : colors.intern({dot}));
    }
    board.add_row(dots);
  }
  std::vector<Goal> numbered;
  for (const auto& [name, count] : goals) numbered.push_back({colors.intern(name), count});
  return {colors.names(), std::move(board).finish(), numbered, moves};
}

int TwoDots::height() const {
  std::size_t tallest = 0;
  for (const auto& column : columns_) tallest = std::max(tallest, column.size());
  return static_cast<int>(tallest);
}

std::int64_t TwoDots::dot_count() const {
  std::int64_t dots = 0;
  for (const auto& column : columns_) dots += std::ssize(column);
  return dots;
}

void BoardBuilder::add_row(const std::vector<Color>& row) {
  if (rows_ == 0) top_down_.resize(row.size());
  if (row.size() != top_down_.size()) {
    throw InvalidInstance("board", rows_,
                          fmt::format("row {} has {}, but the first row has {}; write '.' for an empty cell",
                                      rows_ + 1, counted(std::ssize(row), "cell"), top_down_.size()));
  }
  for (std::size_t x = 0; x < row.size(); ++x) {
    if (row[x] != kEmpty) {
      top_down_[x].push_back(row[x]);
    } else if (!top_down_[x].empty()) {
      throw InvalidInstance(
          "board", rows_ - 1,
          fmt::format("floating dot in row {} from the top, at x = {}: the cell below it is empty", rows_,
                      x));
    }
  }
  ++rows_;
}

Columns BoardBuilder::finish() && {
  for (auto& column : top_down_) std::reverse(column.begin(), column.end());
  return std::move(top_down_);
}

Verdict verify(const TwoDots& instance, const Play& play) {
  TwoDotsGame game(instance);
  for (const Move& move : play.moves) {
    if (game.won()) break;
    if (const auto fault = game.fault(move)) {
      return Verdict::illegal(fmt::format("move {}: {}", game.moves_played() + 1, *fault));
    }
    game.play(move);
  }
  for (const auto& [color, count] : instance.goals()) {
    if (game.collected(color) < count) {
      return Verdict::falls_short(fmt::format("after {}, the goal for {} is not met: {} of {} dots collected",
                                              counted(game.moves_played(), "move"),
                                              in_quotes(instance.color_names()[color]), game.collected(color),
                                              count));
    }
  }
  return {};
}

std::string summary(const Play& play) { return "a play of " + counted(std::ssize(play.moves), "move"); }

std::string About<TwoDots>::size(const TwoDots& instance) {
  return joined({fmt::format("{} x {} board", with_commas(instance.width()), with_commas(instance.height())),
                 counted(instance.dot_count(), "dot"), counted(instance.color_count(), "color"),
                 counted(std::ssize(instance.goals()), "goal"),
                 instance.moves() ? counted(*instance.moves(), "move") : "unlimited moves"});
}

}  // namespace gadgetry
