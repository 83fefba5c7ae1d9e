#pragma once

#include <gadgetry/reductions/reduction.hpp>

#include <string>
#include <vector>

/// What the reductions to Two Dots share.
namespace gadgetry::two_dots_parts {

/// For a source too degenerate for a construction, whose answer is plain: two dots and one move.
Construction trivial_board(bool yes);
Play trivial_play();

/// The cycle round the 2 x 2 block with this lower left cell.
Move square_at(Cell corner);

/// The path along a row.
Move row_path(int first_x, int dots, int y);

/// The colors of the cycles in a valid play, up to its win, in increasing order.
std::vector<Color> cycle_colors(const TwoDots& board, const Play& play);

/// Appends prefix1, prefix2, ...
void add_names(std::vector<std::string>& names, const std::string& prefix, int count);

/// For X3C reductions in which set j has color j and is chosen by a cycle.
Solution cover_from_cycles(const Reduced& reduced, const Solution& of_target);

}  // namespace gadgetry::two_dots_parts
