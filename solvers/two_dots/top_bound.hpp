#pragma once  // Internal: may change in any release.

#include <gadgetry/solvers/two_dots/move_list.hpp>

namespace gadgetry::two_dots {

/// A shortcut to "no" for a state with one goal left, whose color is *on top*: no dot of another color lies
/// above any of its dots.
///
/// Removing dots of such a color moves no other color, and brings none of its own dots together, so its moves
/// never prepare a longer one. Suppose that 10 dots are wanted in 3 moves. One of the moves must collect at
/// least 4, and only moves of the other colors can set that up. So this tries those moves alone, which are
/// far fewer, and returns true if they never lead to a move of 4.
///
/// False says nothing: the shortcut may not apply, or may have run out of time or memory.
/// Sets `narrowed` if `scope` left out a move that was legal, since a true then holds only within that scope.
bool top_goal_out_of_reach(const State& state, Scope scope, Effort& effort, bool& narrowed);

}  // namespace gadgetry::two_dots
