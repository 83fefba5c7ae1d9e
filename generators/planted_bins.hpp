#pragma once  // Internal: may change in any release.

#include <gadgetry/problems/four_partition.hpp>
#include <gadgetry/support/random.hpp>

#include <cstdint>
#include <vector>

namespace gadgetry::generation {

/// Sizes, and the bins that they were cut from.
struct PlantedBins {
  std::vector<std::int64_t> sizes;
  Partition bins;

  /// Adds a bin of so many positive sizes with this sum.
  void cut(std::int64_t sum, int pieces, Random& random);
  /// Takes a random amount from one item and gives it to another. The sizes stay within 1 .. `largest`.
  void shift(int from, int to, std::int64_t largest, Random& random);
  void shuffle(Random& random);
};

}  // namespace gadgetry::generation
