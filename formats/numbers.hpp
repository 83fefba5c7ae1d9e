#pragma once  // Internal: may change in any release.

#include <cstdint>
#include <string_view>

namespace gadgetry {

/// Without the spaces, tabs and no-break spaces at its ends.
std::string_view trimmed(std::string_view text);

/// Whether the text is meant as a number, whole or not.
bool looks_numeric(std::string_view text);

/// Reads a whole number as people and spreadsheets write it: 1200, +1200, 1200.0, 1.2e3, 1_200, 1,200,000.
/// Throws InputError, which speaks of it as `what`, if it is fractional, too large, ambiguous or no number.
std::int64_t parse_whole_number(std::string_view text, std::string_view what);

}  // namespace gadgetry
