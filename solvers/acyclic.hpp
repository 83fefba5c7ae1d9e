#pragma once  // Internal: may change in any release.

#include <gadgetry/solvers/circuit.hpp>

#include <vector>

namespace gadgetry {

/// Two vertices, and a literal for the arrow between them in each direction.
struct Arrows {
  int first = 0;
  int second = 0;
  int forth = 0;
  int back = 0;
};

/// Unless the literal `excused` is true, the true arrows must close no loop.
void forbid_loops(Circuit& circuit, int vertices, const std::vector<Arrows>& edges, int excused);

}  // namespace gadgetry
