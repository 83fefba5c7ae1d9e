#pragma once

#include <gadgetry/problems/four_partition.hpp>

#include <cstdint>
#include <optional>
#include <vector>

/// Internal: what the problems of items and bins share.
namespace gadgetry::packing {

/// Throws InvalidInstance unless all sizes are positive and their sum fits in 64 bits.
std::int64_t checked_total(const std::vector<std::int64_t>& sizes);

/// The sum that each group of so many items must have. Throws InvalidInstance if there is no such whole
/// number, or it is not the stated one.
std::int64_t equal_share(const std::vector<std::int64_t>& sizes, int items_per_bin,
                         std::optional<std::int64_t> stated);

struct BinRule {
  std::int64_t size = 0;
  std::optional<int> items;  ///< With a number of items, a bin must also be exactly full.
};

Verdict judge(const std::vector<std::int64_t>& sizes, const BinRule& rule, const Partition& partition);

}  // namespace gadgetry::packing
