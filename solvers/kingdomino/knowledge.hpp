#pragma once  // Internal: may change in any release.

#include <gadgetry/solvers/kingdomino/gain_table.hpp>
#include <gadgetry/solvers/kingdomino/greedy.hpp>
#include <gadgetry/solvers/kingdomino/lone_groups.hpp>
#include <gadgetry/support/budget.hpp>

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <utility>
#include <vector>

namespace gadgetry::kingdom_search {

/// What the searches of one game know between them. The best score lies from `reached` to `ceiling`.
struct Knowledge {
  std::atomic<std::int64_t> reached = 0;
  std::atomic<std::int64_t> ceiling = 0;
  GainTable gains;
  std::vector<LoneGroup> lone_groups;
  std::mutex mutex;  ///< Guards `best`, and all changes to `reached` and `ceiling`.
  Tiling best;

  /// Keeps the tiling if it is the best so far.
  void offer(ScoredTiling found, Budget& budget) {
    const std::lock_guard lock(mutex);
    if (found.score <= reached) return;
    best = std::move(found.tiling);
    reached = found.score;
    budget.report_score(found.score);
  }

  /// Records that no tiling scores more.
  void cap(std::int64_t score) {
    const std::lock_guard lock(mutex);
    ceiling = std::min<std::int64_t>(ceiling, score);
  }

  bool decides(const Kingdomino& game) const {
    if (!game.target()) return reached >= ceiling;
    return reached >= *game.target() || ceiling < *game.target();
  }

  /// The highest score that is still worth looking for.
  std::int64_t highest_goal(const Kingdomino& game) const {
    return std::min<std::int64_t>(game.target().value_or(ceiling), ceiling);
  }
};

}  // namespace gadgetry::kingdom_search
