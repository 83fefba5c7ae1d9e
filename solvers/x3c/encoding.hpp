#pragma once  // Internal: may change in any release.

#include <gadgetry/problems/x3c.hpp>
#include <gadgetry/solvers/encoding.hpp>

namespace gadgetry {

/// Variable j chooses set j, and each element is in exactly one chosen set. Linear in the instance.
Encoding<Cover> encode_cnf(const X3C& instance);

}  // namespace gadgetry
