#pragma once  // Internal: may change in any release.

#include <gadgetry/formats/syntax/tree_builder.hpp>

#include <optional>
#include <string_view>

namespace gadgetry::syntax {

/// The value of a top-level `tiling` or `play` that holds nothing but brackets, dashes, whole numbers, nulls
/// and comments. yaml-cpp is far too slow for millions of rows, so this plain case goes round it.
class PlainList {
 public:
  /// Nothing if there is no such key, or its value needs a real YAML parser.
  static std::optional<PlainList> find(std::string_view text, LineNumber first_line);

  /// The value, from just after the key's colon, as a part of the text that was searched.
  std::string_view text() const { return text_; }
  LineNumber first_line() const { return first_line_; }
  LineNumber last_line() const { return last_line_; }

  /// Whether it is written with dashes, which may not stand inside brackets.
  bool is_block() const { return is_block_; }

  /// Sends the entries, without the brackets of the list itself.
  void send_entries(TreeBuilder& builder) const;

 private:
  std::string_view text_;
  LineNumber first_line_ = 1;
  LineNumber last_line_ = 1;
  bool is_block_ = false;
};

}  // namespace gadgetry::syntax
