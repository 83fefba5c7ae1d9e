#include <gadgetry/formats/numbers.hpp>
#include <gadgetry/formats/syntax/dot_row.hpp>
#include <gadgetry/formats/syntax/problem_readers.hpp>
#include <gadgetry/support/names.hpp>

#include <fmt/format.h>

#include <map>

namespace gadgetry::syntax {
namespace {

class BoardReader {
 public:
  BoardReader(NameTable& colors, const SizeLimit& limit) : colors_(colors), limit_(limit) {}

  Columns read(const Value& board) && {
    try {
      if (board.node().is_scalar()) {
        read_block(board);
      } else {
        for (const Value& row : board.list("the board")) read_row(row);
      }
    } catch (const InvalidInstance& invalid) {
      board.input().fail(row_lines_[invalid.index().value_or(0)], invalid.what());
    } catch (const TooLarge& refusal) {
      board.input().fail(row_lines_.back(), refusal.what());
    }
    return std::move(builder_).finish();
  }

 private:
  // `board: |` and then the rows.
  void read_block(const Value& board) {
    std::string_view text = board.node().text;
    LineNumber line = board.node().line + (text.find('\n') == std::string_view::npos ? 0 : 1);
    for (; !text.empty(); ++line) {
      const std::string_view row = text.substr(0, text.find('\n'));
      text.remove_prefix(std::min(row.size() + 1, text.size()));
      if (trimmed(row).empty()) continue;
      row_lines_.push_back(line);
      add(characters(row));
    }
  }

  void read_row(const Value& row) {
    row_lines_.push_back(row.node().line);
    if (!row.node().is_list()) return add(characters(row.name("a row of the board")));
    std::vector<Color> dots;
    for (const Value& dot : row.list("a row")) {
      if (dot.name("a dot").empty()) dot.fail("a dot has an empty name; write '.' for an empty cell");
      dots.push_back(color_named(dot.node().text));
    }
    add(dots);
  }

  // Spaces may stand between all the dots, or between none; otherwise they might mean empty cells.
  std::vector<Color> characters(std::string_view text) {
    const std::string_view whole_row = text;
    text = trimmed(text);
    limit_.check_pieces(std::ssize(text) / 8, "cells in one row, at least");
    const bool spaced = text.find_first_of(" \t") != std::string_view::npos;
    std::vector<Color> dots;
    while (!text.empty()) {
      const std::size_t length = first_dot_length(text);
      const std::string_view rest = spaced ? trimmed(text.substr(length)) : text.substr(length);
      if (spaced && !rest.empty() && rest.size() + length == text.size()) {
        throw InvalidInstance(
            "board", row_lines_.size() - 1,
            fmt::format("the row {} is ambiguous: write one character a dot with '.' for an empty "
                        "cell, or a list of names",
                        in_quotes(whole_row)));
      }
      dots.push_back(color_named(text.substr(0, length)));
      text = rest;
    }
    return dots;
  }

  Color color_named(std::string_view name) {
    if (name != last_name_) {
      last_name_ = name;
      last_color_ = name == "." ? BoardBuilder::kEmpty : name == "#" ? kBlank : colors_.intern(last_name_);
    }
    return last_color_;
  }

  void add(const std::vector<Color>& row) {
    dots_ += std::ssize(row) - std::count(row.begin(), row.end(), BoardBuilder::kEmpty);
    limit_.check_pieces(dots_, "dots so far");
    builder_.add_row(row);
  }

  NameTable& colors_;
  SizeLimit limit_;
  BoardBuilder builder_;
  std::vector<LineNumber> row_lines_;
  std::int64_t dots_ = 0;
  std::string last_name_ = ".";
  Color last_color_ = BoardBuilder::kEmpty;
};

// The keys here are names, so they are taken as typed.
std::vector<Goal> read_goals(const Value& map, NameTable& colors) {
  if (!map.node().is_map()) map.fail("goals must be a map from colors to counts, such as {B: 3}");
  std::vector<Goal> goals;
  std::map<Color, LineNumber> first_lines;
  for (std::size_t i = 0; i < map.node().children.size(); i += 2) {
    const Value key(map.input(), map.node().children[i]);
    const std::string& name = key.name("a goal's color");
    const Color color = colors.intern(name);
    if (const auto [first, added] = first_lines.emplace(color, key.node().line); !added) {
      key.fail(fmt::format("duplicate key {}; it is first given on line {}", in_quotes(name), first->second));
    }
    goals.push_back(
        {color, Value(map.input(), map.node().children[i + 1]).whole("the goal for " + in_quotes(name))});
  }
  return goals;
}

}  // namespace

TwoDots read_two_dots(const Fields& fields, const SizeLimit& limit) {
  NameTable colors;
  Columns columns = BoardReader(colors, limit).read(fields.need("board"));
  const std::vector<Goal> goals = read_goals(fields.need("goals"), colors);
  const Value stated = fields.need("moves");
  std::optional<std::int64_t> moves;
  if (lowercase(trimmed(stated.node().text)) != "unlimited") {
    moves = stated.whole("moves (a number, or unlimited)");
  }
  return {colors.names(), std::move(columns), goals, moves};
}

}  // namespace gadgetry::syntax
