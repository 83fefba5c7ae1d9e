#pragma once  // Internal: may change in any release.

#include <gadgetry/problems/two_dots.hpp>
#include <gadgetry/solvers/result.hpp>
#include <gadgetry/support/budget.hpp>

namespace gadgetry::two_dots {

/// Decides a board on which few different moves can ever matter, however many orders they have. Elsewhere the
/// answer is unknown. Each goal's color must have as many dots as the goal asks for.
Result<Play> choose_among_possible_moves(const TwoDots& board, Budget& budget);

}  // namespace gadgetry::two_dots
