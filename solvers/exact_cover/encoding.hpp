#pragma once  // Internal: may change in any release.

#include <gadgetry/problems/exact_cover.hpp>
#include <gadgetry/solvers/encoding.hpp>

namespace gadgetry {

/// Variable j chooses option j. Each primary item is in exactly one chosen option, and each secondary item in
/// at most one. Linear in the instance.
Encoding<Cover> encode_cnf(const ExactCover& instance);

}  // namespace gadgetry
