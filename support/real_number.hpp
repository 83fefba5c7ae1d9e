#pragma once  // Internal: may change in any release.

#include <optional>
#include <string>

namespace gadgetry {

/// A decimal such as 0.5 or 1e-3, in any locale; nothing unless that is the whole text.
/// It stands in for std::from_chars, which reads no floating-point numbers before libc++ 20.
std::optional<double> parse_real(const std::string& text);

}  // namespace gadgetry
