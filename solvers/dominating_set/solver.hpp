#pragma once  // Internal: may change in any release.

#include <gadgetry/problems/dominating_set.hpp>
#include <gadgetry/solvers/result.hpp>
#include <gadgetry/support/budget.hpp>

#include <cstdint>

namespace gadgetry {

Result<VertexSet> solve_dominating_set(const DominatingSet& instance, const SearchLimits& limits = {});

/// Counts the dominating sets of at most `size` vertices. A count that does not fit in 64 bits is not given.
Count count_dominating_sets(const DominatingSet& instance, const SearchLimits& limits = {});

/// Stops at `cap` sets, and then gives that number.
Count count_dominating_sets_up_to(const DominatingSet& instance, std::uint64_t cap,
                                  const SearchLimits& limits = {});

}  // namespace gadgetry
