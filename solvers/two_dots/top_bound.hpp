#pragma once

#include <gadgetry/solvers/two_dots/move_list.hpp>

namespace gadgetry::two_dots {

/// Whether a state's only goal is for a color on top, and is out of reach in the moves left.
/// Sets `narrowed` if the scope took away a move on the way.
bool top_goal_out_of_reach(const State& state, Scope scope, Effort& effort, bool& narrowed);

}  // namespace gadgetry::two_dots
