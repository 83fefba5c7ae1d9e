#pragma once  // Internal: may change in any release.

#include <gadgetry/support/text.hpp>

#include <algorithm>
#include <string_view>

namespace gadgetry::syntax {

inline constexpr char32_t kJoiner = 0x200d;

/// Accents, variation selectors and skin tones, which belong to the character before them.
constexpr bool is_attached(char32_t code) {
  return (code >= 0x300 && code <= 0x36f) || (code >= 0x20d0 && code <= 0x20ff) ||
         (code >= 0x3099 && code <= 0x309a) || (code >= 0xfe00 && code <= 0xfe0f) ||
         (code >= 0x1f3fb && code <= 0x1f3ff) || code == kJoiner;
}

/// The length in bytes of the first dot of a row that is written as one character a dot.
inline std::size_t first_dot_length(std::string_view row) {
  std::size_t end = std::max<std::size_t>(utf8_length(row), 1);
  for (bool joined = false; end < row.size() && (joined || static_cast<unsigned char>(row[end]) >= 0x80);) {
    const std::size_t length = utf8_length(row.substr(end));
    if (length == 0) break;
    const char32_t code = code_point(row.substr(end, length));
    if (!joined && !is_attached(code)) break;
    joined = code == kJoiner;
    end += length;
  }
  return end;
}

}  // namespace gadgetry::syntax
