#pragma once  // Internal: may change in any release.

#include <gadgetry/problems/sat.hpp>
#include <gadgetry/solvers/encoding.hpp>

namespace gadgetry {

/// The formula itself, clause for clause. A model is decoded to a literal for every variable, in order.
Encoding<Assignment> encode_cnf(const Formula& instance);

}  // namespace gadgetry
