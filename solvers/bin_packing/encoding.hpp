#pragma once  // Internal: may change in any release.

#include <gadgetry/problems/bin_packing.hpp>
#include <gadgetry/solvers/encoding.hpp>

#include <cstdint>

namespace gadgetry {

inline constexpr std::int64_t kMaxPackingClauses = 20'000'000;

/// A variable for each item and bin, and a binary adder for the load of each bin. Throws InputError if the
/// instance has no number of bins, and TooLarge, before it builds anything, if there could be more than
/// kMaxPackingClauses clauses.
Encoding<Partition> encode_cnf(const BinPacking& instance);

}  // namespace gadgetry
