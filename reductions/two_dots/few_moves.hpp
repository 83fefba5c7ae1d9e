#pragma once

#include <gadgetry/reductions/reduction.hpp>

namespace gadgetry {

/// Dominating Set of size k to Two Dots with k + 1 moves and one goal.
Reduction dominating_set_reduction();

/// The number of dots on the board for p vertices and size k in 1..p, when the largest closed neighborhood
/// has h vertices.
std::int64_t dominating_set_dots(std::int64_t p, std::int64_t k, std::int64_t h);

}  // namespace gadgetry
