#pragma once  // Internal: may change in any release.

#include <gadgetry/support/budget.hpp>

#include <atomic>

namespace gadgetry::two_dots {

/// One worker's tie to the search: its share of the budget, and the word that another has finished.
class Effort {
 public:
  Effort(Budget& shared, const std::atomic<bool>& cancel, std::uint64_t batch)
      : budget(shared), cancelled(cancel), meter_(shared, batch) {}

  /// Counts one node; false once the worker must stop.
  bool tick() { return meter_.tick() && !cancelled && !gave_up_; }

  /// After this turns true, lists of moves end early, so nothing may be concluded from them.
  bool stopped() const { return budget.exhausted() || cancelled || gave_up_; }

  /// Stops this worker alone.
  void give_up() { gave_up_ = true; }

  Budget& budget;
  const std::atomic<bool>& cancelled;

 private:
  Meter meter_;
  bool gave_up_ = false;
};

}  // namespace gadgetry::two_dots
