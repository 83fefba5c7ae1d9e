#pragma once

#include <gadgetry/reductions/reduction.hpp>

namespace gadgetry {

/// X3C to Two Dots with three colors, two moves and two goals. Winning plays match exact covers one to one.
Reduction three_colors_reduction();

/// The number of dots on the board for a cover of q out of s sets, both positive.
std::int64_t three_colors_dots(std::int64_t q, std::int64_t s);

/// The first move of the play that takes these sets, whether or not they are a cover.
Move track_path(const X3C& source, const std::vector<int>& taken);

}  // namespace gadgetry
