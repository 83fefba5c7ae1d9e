#pragma once  // Internal: may change in any release.

#include <gadgetry/solvers/exact_cover/system.hpp>
#include <gadgetry/support/budget.hpp>

#include <optional>
#include <vector>

namespace gadgetry::exact_cover {

/// A smaller system, whose solutions match those of a larger one, one for one.
struct Condensed {
  System system;
  std::vector<std::vector<int>> members;  ///< For each of its options, those of the larger system.
  std::vector<std::vector<int>> spares;  ///< More such groups, each taken if the solution leaves room for it.

  /// From a solution of `system` to one of the larger system.
  std::vector<int> expand(const System& larger, const std::vector<int>& solution) const;
};

/// For a system whose demands are all 1. Nothing if it would keep more than half of the items, or the budget
/// ran out.
std::optional<Condensed> condense(const System& system, Budget& budget);

}  // namespace gadgetry::exact_cover
