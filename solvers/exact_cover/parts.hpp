#pragma once  // Internal: may change in any release.

#include <gadgetry/solvers/exact_cover/system.hpp>
#include <gadgetry/support/budget.hpp>

#include <optional>
#include <vector>

namespace gadgetry::exact_cover {

struct Part {
  System system;
  std::vector<int> original;  ///< For each of its options, the number in the whole system.
};

/// Unless it is refuted, a solution of the whole is the forced options and one solution of each part.
struct Parts {
  bool refuted = false;
  std::vector<int> forced;
  std::vector<Part> parts;  ///< Smallest first.
};

/// Takes the forced options, and splits the rest into parts that share no item. Nothing if the budget ran
/// out.
std::optional<Parts> split(const System& system, Budget& budget);

}  // namespace gadgetry::exact_cover
