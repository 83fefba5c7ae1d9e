#pragma once  // Internal: may change in any release.

#include <gadgetry/problems/exact_cover.hpp>
#include <gadgetry/solvers/result.hpp>
#include <gadgetry/support/budget.hpp>

namespace gadgetry {

Result<Cover> solve_exact_cover(const ExactCover& instance, const SearchLimits& limits = {});

/// Repeated options give different covers. A count that does not fit in 64 bits is not given.
Count count_exact_covers(const ExactCover& instance, const SearchLimits& limits = {});

}  // namespace gadgetry
