#pragma once

#include <gadgetry/problems/dominating_set.hpp>
#include <gadgetry/solvers/result.hpp>
#include <gadgetry/support/budget.hpp>

namespace gadgetry {

Result<VertexSet> solve_dominating_set(const DominatingSet& instance, const SearchLimits& limits = {});

/// Counts the dominating sets of at most `size` vertices. A count that does not fit in 64 bits is not given.
Count count_dominating_sets(const DominatingSet& instance, const SearchLimits& limits = {});

}  // namespace gadgetry
