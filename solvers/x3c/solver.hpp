#pragma once  // Internal: may change in any release.

#include <gadgetry/problems/x3c.hpp>
#include <gadgetry/solvers/result.hpp>
#include <gadgetry/support/budget.hpp>

#include <cstdint>

namespace gadgetry {

Result<Cover> solve_x3c(const X3C& instance, const SearchLimits& limits = {});

/// Repeated sets give different covers. A count that does not fit in 64 bits is not given.
Count count_covers(const X3C& instance, const SearchLimits& limits = {});

/// Stops at `cap` covers, and then gives that number.
Count count_covers_up_to(const X3C& instance, std::uint64_t cap, const SearchLimits& limits = {});

}  // namespace gadgetry
