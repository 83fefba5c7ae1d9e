#include <gadgetry/formats/codecs/board_reader.hpp>
#include <gadgetry/formats/numbers.hpp>
#include <gadgetry/formats/syntax/dot_row.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gadgetry::codecs {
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
      const std::size_t length = syntax::first_dot_length(text);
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

}  // namespace

Columns read_board_rows(const Value& board, NameTable& colors, const SizeLimit& limit) {
  return BoardReader(colors, limit).read(board);
}

}  // namespace gadgetry::codecs
