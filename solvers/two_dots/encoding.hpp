#pragma once  // Internal: may change in any release.

#include <gadgetry/problems/two_dots.hpp>
#include <gadgetry/solvers/encoding.hpp>

namespace gadgetry {

// Both throw InputError without a move limit, and TooLarge for a formula of tens of millions of clauses.

/// The game unrolled move by move: by dots, unless by cells is smaller.
Encoding<Play> encode_cnf(const TwoDots& board);

/// The first release's formula, which is always by cells.
Encoding<Play> encode_first_cnf(const TwoDots& board);

}  // namespace gadgetry
