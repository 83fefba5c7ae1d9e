#pragma once

#include <gadgetry/solvers/kingdomino/gain_table.hpp>
#include <gadgetry/solvers/kingdomino/greedy.hpp>
#include <gadgetry/solvers/kingdomino/survey.hpp>
#include <gadgetry/solvers/kingdomino/symmetry.hpp>
#include <gadgetry/support/budget.hpp>
#include <gadgetry/support/random.hpp>

#include <atomic>
#include <cstdint>
#include <mutex>
#include <vector>

namespace gadgetry::kingdom_search {

/// What the threads of one search know between them. The best score lies from `reached` to `ceiling`.
struct Knowledge {
  std::atomic<std::int64_t> reached = 0;
  std::atomic<std::int64_t> ceiling = 0;
  GainTable gains;
  std::vector<LoneGroup> lone_groups;
  std::mutex mutex;  ///< Guards `best`, and all changes to `reached` and `ceiling`.
  Tiling best;

  /// Keeps the tiling if it is the best so far.
  void offer(ScoredTiling found, Budget& budget);
};

/// One thread's depth-first search.
class Search {
 public:
  Search(const Kingdomino& instance, Knowledge& knowledge, Budget& budget, std::uint64_t seed);

  /// Searches until the goal is reached or refuted, by any thread, or until `nodes` more are spent.
  void pursue(std::int64_t goal, std::uint64_t nodes);

 private:
  struct Branch {
    Laying move;
    Outlook outlook;
    Symmetries symmetries;
    std::uint64_t lot = 0;  // Breaks ties.
  };
  struct Level {
    Outlook outlook;
    std::size_t first_branch = 0;
    std::int64_t ceiling = 0;  // The most that the branches dealt with so far could score.
  };

  bool descend(const Branch& branch, std::int64_t goal);
  void ascend();
  std::int64_t ceiling_of(const Outlook& outlook) const;

  bool within_memory();

  Knowledge& knowledge_;
  Budget& budget_;
  Position position_;
  Survey survey_;
  Symmetries start_symmetries_;
  Meter meter_;
  Random random_;
  std::uint64_t nodes_ = 0;
  std::vector<Laying> moves_;
  std::vector<Branch> branches_;  // Those not yet tried, of all levels; the next to try is last.
  std::vector<Level> levels_;
};

}  // namespace gadgetry::kingdom_search
