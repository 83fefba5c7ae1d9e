#pragma once  // Internal: may change in any release.

#include <gadgetry/problems/two_dots.hpp>
#include <gadgetry/solvers/encoding.hpp>

namespace gadgetry {

/// The game unrolled move by move. Throws InputError without a move limit, and TooLarge for a formula of
/// more than about 50 million clauses.
Encoding<Play> encode_cnf(const TwoDots& board);

}  // namespace gadgetry
