#pragma once  // Internal: may change in any release.

#include <gadgetry/problems/four_partition.hpp>
#include <gadgetry/solvers/cnf.hpp>
#include <gadgetry/support/budget.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

// Each gives solutions to `take` until it returns false, or the budget runs out.

namespace gadgetry {

/// One model for each assignment to the first so many variables that has any.
void list_models(const Cnf& formula, int choices, Budget& budget,
                 const std::function<bool(const Model&)>& take);

struct BinRules {
  std::int64_t capacity = 0;
  std::int64_t most_bins = 0;
  std::optional<int> items_per_bin;
};

/// Each way to split the numbered items into unordered bins that are not empty.
void list_packings(const std::vector<std::int64_t>& sizes, const BinRules& rules, Budget& budget,
                   const std::function<bool(Partition)>& take);

}  // namespace gadgetry
