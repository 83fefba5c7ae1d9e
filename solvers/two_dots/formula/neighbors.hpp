#pragma once  // Internal: may change in any release.

#include <gadgetry/problems/two_dots.hpp>
#include <gadgetry/solvers/acyclic.hpp>

#include <vector>

namespace gadgetry::two_dots {

/// A dot that some move may take.
struct TrackedDot {
  Cell start;
  Color color = 0;
  bool played_once = false;    ///< Its color has at most one move, in which none of that color is gone yet.
  int gone = Circuit::kFalse;  ///< Whether an earlier move took it.
};

/// New arrows between each two dots of one color that may be neighbors now. An arrow can be true only if
/// they are, given that both are still there. The dots are in order of column, and then of row.
std::vector<Arrows> link_neighbors(Circuit& circuit, const std::vector<TrackedDot>& dots);

}  // namespace gadgetry::two_dots
