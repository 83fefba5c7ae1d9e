#pragma once  // Internal: may change in any release.

#include <gadgetry/problems/dominating_set.hpp>
#include <gadgetry/solvers/encoding.hpp>

namespace gadgetry {

/// Variable v chooses vertex v: one clause for each closed neighborhood, and a bound on their number.
/// Throws TooLarge if the vertices times the size pass 10 million, since the bound takes about that many
/// clauses.
Encoding<VertexSet> encode_cnf(const DominatingSet& instance);

}  // namespace gadgetry
