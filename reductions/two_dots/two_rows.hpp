#pragma once

#include <gadgetry/reductions/reduction.hpp>

namespace gadgetry {

/// X3C to Two Dots on a board of two rows and 8s columns.
Reduction two_rows_reduction();

/// The number of dots on the board for s sets, s being positive.
std::int64_t two_rows_dots(std::int64_t s);

}  // namespace gadgetry
