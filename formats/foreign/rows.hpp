#pragma once  // Internal: may change in any release.

#include <gadgetry/formats/input.hpp>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gadgetry::foreign {

struct Row {
  LineNumber line = 1;
  std::vector<std::string> fields;
};

using Rows = std::span<const Row>;

/// Steps through the lines that are not blank, without the spaces at their ends.
class Lines {
 public:
  explicit Lines(std::string_view text) : rest_(text) {}

  bool next();
  std::string_view text() const { return text_; }
  LineNumber number() const { return number_; }

  /// Whether the line starts with #, % or //, other than in a spreadsheet's error such as #N/A.
  bool is_comment() const;

  /// Whether it is a comment as DLX1 writes them, and no row of a table drawn with bars.
  bool is_bar_comment() const { return text_.starts_with('|') && !text_.ends_with('|'); }

  /// Makes the line longer while a quoted cell goes on in the next one. A cell starts after a separator.
  void take_in_quoted_breaks(std::string_view separators);

 private:
  std::string_view rest_;
  std::string_view text_;
  LineNumber number_ = 0;
  LineNumber breaks_taken_in_ = 0;
};

/// The line that opens the text, if that is a JSON or YAML list with no key above it.
std::optional<std::string_view> keyless_list_start(std::string_view text);

/// Splits at spaces and tabs, and at any of `also`.
std::vector<std::string> words(std::string_view line, std::string_view also = {});

/// The words of a line in a form whose lines open with a letter, such as `s 1 2 3`: the letter in lower
/// case, any separator, and no trailing comment.
std::vector<std::string> tagged_words(std::string_view line);

/// The tagged words of a header such as `n 30` or `p edge 5 4`, with `lines` left there; else none. Only a
/// title and comments may come before it.
std::vector<std::string> find_tagged_header(Lines& lines);

bool has_letter(std::string_view text);

/// What a program writes where it has no number, such as NaN or #DIV/0!.
bool is_missing_value(std::string_view field);

}  // namespace gadgetry::foreign
