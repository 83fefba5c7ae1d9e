#pragma once  // Internal: may change in any release.

#include <string>
#include <string_view>

/// What yaml-cpp gets wrong or lets pass.
namespace gadgetry::syntax {

/// Whether the scalar at this offset, after any anchor and tag, opens a quote that is never closed, or only
/// after it has swallowed a line that reads as the next key or entry.
bool is_unclosed_quote(std::string_view text, std::size_t offset);

/// For the escapes `\_` and `\N`, yaml-cpp gives one byte of Latin-1 in the midst of UTF-8.
std::string with_escapes_in_utf8(const std::string& scalar);

}  // namespace gadgetry::syntax
