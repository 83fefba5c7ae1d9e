#pragma once  // Internal: may change in any release.

#include <gadgetry/problems/kingdomino.hpp>
#include <gadgetry/solvers/encoding.hpp>

namespace gadgetry {

/// Throws InputError unless the instance has a target, and TooLarge if the formula would be huge.
Encoding<Tiling> encode_cnf(const Kingdomino& instance);

}  // namespace gadgetry
