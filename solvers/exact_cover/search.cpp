#include <gadgetry/solvers/exact_cover/search.hpp>
#include <gadgetry/solvers/exact_cover/worker.hpp>
#include <gadgetry/support/parallel.hpp>

#include <algorithm>
#include <mutex>

namespace gadgetry::exact_cover {
namespace {

struct Outcome {
  std::optional<Tally> total;
  std::vector<int> solution;
};

Outcome explore(const System& system, Tally cap, Budget& budget, const Rival& rival) {
  constexpr int kFewestOptionsToShare = 24;
  const unsigned threads = system.option_count() < kFewestOptionsToShare ? 1 : budget.limits().threads;
  if (bytes_to_search(system, threads) > budget.limits().memory_bytes / 2) {
    budget.run_out_of_memory();
  }
  if (budget.exhausted()) return {};

  const Incidence incidence(system, budget);
  if (budget.exhausted()) return {};
  TaskPool<Task> pool({});
  std::mutex mutex;
  Outcome outcome;
  Tally total = 0;
  bool cut_short = false;
  run_workers(threads, [&](unsigned) {
    Worker worker(incidence, cap, budget, pool);
    pool.serve([&](const Task& task) {
      // Whoever has the root gives the rival its turns, and goes on doing so for later tasks.
      if (task.empty()) worker.share_time_with(rival);
      const std::optional<Tally> found = worker.run(task);
      const std::lock_guard lock(mutex);
      cut_short = cut_short || !found;
      total = std::min(cap, tally_sum(total, found.value_or(0)));
      if (found == cap) outcome.solution = worker.solution();
      if (cut_short || total == cap) pool.close();
    });
  });
  if (total == cap || !cut_short) outcome.total = total;
  return outcome;
}

}  // namespace

Result<std::vector<int>> solve(const System& system, Budget& budget, const Rival& rival) {
  Outcome outcome = explore(system, 1, budget, rival);
  Result<std::vector<int>> result;
  result.method = kMethod;
  if (outcome.total) result.answer = outcome.total == 0 ? Answer::no : Answer::yes;
  if (result.answer == Answer::yes) result.solution = std::move(outcome.solution);
  return result;
}

std::optional<Tally> count(const System& system, Tally cap, Budget& budget) {
  return explore(system, cap, budget, {}).total;
}

}  // namespace gadgetry::exact_cover
