#pragma once

#include <gadgetry/problems/x3c.hpp>
#include <gadgetry/solvers/result.hpp>
#include <gadgetry/support/budget.hpp>

namespace gadgetry {

Result<Cover> solve_x3c(const X3C& instance, const SearchLimits& limits = {});

/// Repeated sets give different covers. A count that does not fit in 64 bits is not given.
Count count_covers(const X3C& instance, const SearchLimits& limits = {});

}  // namespace gadgetry
