#pragma once  // Internal: may change in any release.

namespace gadgetry::drawing {

/// The files of this folder, which room.cmake embeds.
extern const char* const kPageMarkup;
extern const char* const kPageStyle;
extern const char* const kPageScript;

}  // namespace gadgetry::drawing
