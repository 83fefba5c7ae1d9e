#pragma once  // Internal: may change in any release.

#include <gadgetry/formats/codecs/lists.hpp>
#include <gadgetry/problems/two_dots.hpp>
#include <gadgetry/support/names.hpp>

namespace gadgetry::codecs {

/// The rows of a Two Dots board, in any of their spellings. New colors are added to the table.
Columns read_board_rows(const Value& board, NameTable& colors, const SizeLimit& limit);

}  // namespace gadgetry::codecs
