#pragma once  // Internal: may change in any release.

namespace gadgetry {

/// The `format_version` of the files that this release writes.
inline constexpr int kFormatVersion = 1;

}  // namespace gadgetry
