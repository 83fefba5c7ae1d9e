#pragma once  // Internal: may change in any release.

#include <gadgetry/solvers/exact_cover/count_cache.hpp>
#include <gadgetry/solvers/exact_cover/endgame.hpp>
#include <gadgetry/solvers/exact_cover/lookahead.hpp>
#include <gadgetry/solvers/exact_cover/pruner.hpp>
#include <gadgetry/solvers/exact_cover/search.hpp>
#include <gadgetry/solvers/exact_cover/state.hpp>
#include <gadgetry/solvers/tally.hpp>
#include <gadgetry/solvers/task_pool.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace gadgetry::exact_cover {

struct Step {
  int option;
  std::optional<int> taken_for;  ///< The item that was branched on; nothing if the option was banned.
};

/// A subtree, as the way to it from the root.
using Task = std::vector<Step>;

/// One thread of a depth-first search. It counts solutions up to a cap; deciding is a cap of 1.
class Worker {
 public:
  Worker(const Incidence& incidence, Tally cap, Budget& budget, TaskPool<Task>& pool);

  void share_time_with(const Rival& rival) { rival_ = rival; }

  /// The task's solutions, less those in the parts that it gave to the pool. Nothing if it was stopped.
  std::optional<Tally> run(const Task& task);

  /// After run() has reached a cap of 1.
  const std::vector<int>& solution() const { return state_.taken(); }

 private:
  /// A node that branches over the options of one item.
  struct Branching {
    State::Mark entry;  ///< Before any ban of its own.
    State::Mark mark;   ///< Before the option being tried.
    int item;
    std::size_t first;  ///< The options are choices_[first, end), and `next` is the first untried.
    std::size_t next;
    std::size_t end;
    std::size_t layer;         ///< Of the pruner's weights.
    bool owns_layer;           ///< Or else shares its parent's.
    bool bans_tried;           ///< Whether an option is banned once its subtree is done.
    bool is_whole = true;      ///< No part of the subtree was given away.
    Tally ways = 1;            ///< Of the option being tried.
    Tally total = 0;           ///< Of the options that are done.
    std::uint64_t entered_at;  ///< By work().
    std::uint64_t pruned_at;
  };

  std::uint64_t work() const { return own_work_ + pruner_.work(); }
  std::optional<Tally> enter();
  std::uint64_t expected_cost();
  void record_cost(std::size_t depth, std::uint64_t cost);
  std::optional<Tally> try_endgame();
  bool advance(Branching& branching);
  Tally leave();
  Tally ways(int item, int option) const;
  bool keep_going(const Task& task);
  void donate(const Task& task);

  State state_;
  Tally cap_;
  Budget& budget_;
  Meter meter_;
  TaskPool<Task>& pool_;
  Rival rival_;
  std::size_t memory_share_;
  Pruner pruner_;
  CountCache cache_;
  Endgame endgame_;
  Lookahead lookahead_;
  std::vector<Branching> branchings_;
  std::vector<int> choices_;
  std::vector<std::uint64_t> usual_cost_;  ///< Of a subtree, by the number of options taken; 0 if not known.
  std::uint64_t own_work_ = 0;  ///< In nodes of this search, which cost more than those of the endgame.
  std::uint64_t errands_due_ = 0;
  std::uint64_t rival_due_;
};

}  // namespace gadgetry::exact_cover
