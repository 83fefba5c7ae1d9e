#pragma once

#include <gadgetry/reductions/reduction.hpp>

namespace gadgetry {

/// X3C to Two Dots on a full board of two columns, with unlimited moves and one goal of two dots.
Reduction two_columns_reduction();

/// The height of the board for a cover of q out of s sets, both positive.
std::int64_t two_columns_rows(std::int64_t q, std::int64_t s);

}  // namespace gadgetry
