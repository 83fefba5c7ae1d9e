#pragma once  // Internal: may change in any release.

#include <gadgetry/problems/four_partition.hpp>
#include <gadgetry/solvers/equal_bins/patterns.hpp>
#include <gadgetry/support/budget.hpp>
#include <gadgetry/support/random.hpp>

#include <array>
#include <atomic>
#include <cstdint>
#include <vector>

namespace gadgetry {

/// A local search for a partition. It can find one, but never shows that there is none.
class Rebalancing {
 public:
  Rebalancing(const std::vector<std::int64_t>& sizes, const SizeClasses& classes);

  /// Goes on for up to this many steps, each one node; true once every bin is full.
  bool run(std::uint64_t steps, Budget& budget, const std::atomic<bool>* stop = nullptr);

  Partition partition() const;

 private:
  struct Bin {
    std::array<int, 4> items;  ///< In the first `width_` places.
    std::int64_t excess;       ///< Its sum less the bin size.
    int place = -1;            ///< In `wrong_`, if it is there.
  };

  void rebalance(Bin& a, Bin& b);
  void update_listing(int bin);

  const std::vector<std::int64_t>& sizes_;
  int width_;
  std::vector<Bin> bins_;
  std::vector<int> wrong_;  ///< The bins with an excess other than 0.
  Random random_{1};
};

}  // namespace gadgetry
