#pragma once  // Internal: may change in any release.

#include <gadgetry/support/budget.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace gadgetry::kingdom_search {

/// The work that the pocket search may do before branch and bound has its turn. A unit is about what branch
/// and bound spends on one cell of one position. No clock is involved, so runs repeat exactly.
class Effort {
 public:
  Effort(Budget& budget, std::uint64_t units) : budget_(budget), allowed_(units) {}
  Effort(const Effort&) = delete;
  Effort& operator=(const Effort&) = delete;
  ~Effort() { budget_.spend(nodes_); }

  /// Counts one node that takes so many units; false once the turn is over or the budget has run out.
  bool spend(std::size_t units) {
    spent_ += units;
    if (++nodes_ == kNodesPerLook || spent_ >= next_look_) {
      budget_.spend(std::exchange(nodes_, 0));
      next_look_ = spent_ + kUnitsPerLook;
    }
    return remains();
  }

  bool remains() const { return spent_ < allowed_ && !budget_.exhausted(); }

 private:
  static constexpr std::uint64_t kNodesPerLook = 256;
  static constexpr std::uint64_t kUnitsPerLook = 1 << 16;

  Budget& budget_;
  std::uint64_t allowed_;
  std::uint64_t spent_ = 0;
  std::uint64_t next_look_ = 0;
  std::uint64_t nodes_ = 0;
};

}  // namespace gadgetry::kingdom_search
