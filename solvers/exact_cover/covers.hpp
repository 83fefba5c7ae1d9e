#pragma once  // Internal: may change in any release.

// The whole solver for systems in which every demand is 1, which exact cover and X3C share.

#include <gadgetry/problems/x3c.hpp>
#include <gadgetry/solvers/encoding.hpp>
#include <gadgetry/solvers/exact_cover/system.hpp>
#include <gadgetry/solvers/result.hpp>
#include <gadgetry/support/budget.hpp>

#include <cstdint>
#include <string_view>

namespace gadgetry::exact_cover {

/// The options of the cover are in increasing order.
Result<Cover> find_cover(const System& system, Budget& budget);

/// Stops at `cap` covers, and then gives that number.
Count count_covers(const System& system, std::uint64_t cap, Budget& budget);

/// Variable j chooses option j, which the legend calls by the given noun.
Encoding<Cover> encode_covers(const System& system, std::string_view noun);

}  // namespace gadgetry::exact_cover
