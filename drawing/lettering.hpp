#pragma once  // Internal: may change in any release.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace gadgetry::drawing {

/// The characters of the text, after control characters and invalid bytes are written as escapes.
std::vector<std::string> characters_of(std::string_view text);

/// How many columns of a terminal the text takes, once it is printable.
int terminal_width(std::string_view text);

/// About how wide the text is in a sans-serif font of size 1.
double text_width(std::string_view text);

/// Printable lines of at most this many columns, broken at spaces where there are any.
std::vector<std::string> wrapped(std::string_view text, int columns);

std::vector<std::string> lines_of(std::string_view text);

/// Each makes the text printable first. The first also serves HTML and attributes.
std::string xml_escaped(std::string_view text);
std::string tex_escaped(std::string_view text);

}  // namespace gadgetry::drawing
