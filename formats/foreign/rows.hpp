#pragma once

#include <gadgetry/formats/input.hpp>
#include <gadgetry/formats/read_request.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gadgetry::foreign {

struct Row {
  LineNumber line = 1;
  std::vector<std::string> fields;
};

/// Steps through the lines that are not blank, without the spaces at their ends.
class Lines {
 public:
  explicit Lines(std::string_view text) : rest_(text) {}

  bool next();
  std::string_view text() const { return text_; }
  LineNumber number() const { return number_; }

  /// Whether the line starts with #, % or //.
  bool is_comment() const {
    return text_.starts_with('#') || text_.starts_with('%') || text_.starts_with("//");
  }

 private:
  std::string_view rest_;
  std::string_view text_;
  LineNumber number_ = 0;
};

/// The line that opens the text, if that is a JSON or YAML list with no key above it.
std::optional<std::string_view> keyless_list_start(std::string_view text);

/// Splits at spaces and tabs, and at any of `also`.
std::vector<std::string> words(std::string_view line, std::string_view also = {});

/// The words of a line in a form whose lines open with a letter, such as `s 1 2 3`: the letter in lower
/// case, any separator, and no trailing comment.
std::vector<std::string> tagged_words(std::string_view line);

bool has_letter(std::string_view text);

/// Tells the user that a line was passed over, or how it was read.
void remark(const Input& input, const ReadRequest& options, LineNumber line, std::string_view text);

/// Runs `make`, and blames an InvalidInstance on the line of the entry at fault, or else on `whole`.
template <class Make>
auto validated(const Input& input, std::string_view list, const std::vector<LineNumber>& entry_lines,
               LineNumber whole, const Make& make) {
  try {
    return make();
  } catch (const InvalidInstance& invalid) {
    input.fail(invalid.field() == list && invalid.index() ? entry_lines[*invalid.index()] : whole,
               invalid.what());
  }
}

}  // namespace gadgetry::foreign
