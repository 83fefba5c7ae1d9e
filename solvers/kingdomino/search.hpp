#pragma once  // Internal: may change in any release.

#include <gadgetry/solvers/kingdomino/knowledge.hpp>
#include <gadgetry/solvers/kingdomino/survey.hpp>
#include <gadgetry/solvers/kingdomino/symmetry.hpp>
#include <gadgetry/support/budget.hpp>
#include <gadgetry/support/random.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace gadgetry::kingdom_search {

/// One thread's depth-first search.
class Search {
 public:
  Search(const Kingdomino& instance, Knowledge& knowledge, Budget& budget, std::uint64_t seed);

  /// Searches until the goal is reached or refuted, by any thread, or until `nodes` more are spent. All
  /// threads and their table may take so many bytes between them.
  void pursue(std::int64_t goal, std::uint64_t nodes, std::size_t most_bytes);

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
  std::int64_t ceiling_of(const Outlook& outlook);

  bool within_memory();

  Knowledge& knowledge_;
  Budget& budget_;
  Position position_;
  Survey survey_;
  Symmetries start_symmetries_;
  Meter meter_;
  Random random_;
  std::uint64_t nodes_ = 0;
  std::size_t most_bytes_ = 0;
  std::vector<Laying> moves_;
  std::vector<Branch> branches_;  // Those not yet tried, of all levels; the next to try is last.
  std::vector<Level> levels_;
};

}  // namespace gadgetry::kingdom_search
