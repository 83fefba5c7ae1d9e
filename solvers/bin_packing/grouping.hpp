#pragma once  // Internal: may change in any release.

#include <gadgetry/solvers/bin_packing/stock.hpp>

#include <cstddef>
#include <optional>

namespace gadgetry::bin_packing {

/// A good packing for more kinds than the linear program can take. It rounds near sizes up to the same one,
/// until at most `most_groups` are left or some have doubled, and dives once on that stock. Absent if the
/// budget ran out before there was any packing, or the rounded sizes could overflow.
std::optional<Plan> pack_in_groups(const Stock& stock, int most_groups, std::size_t bytes, Budget& budget);

}  // namespace gadgetry::bin_packing
