// The best score is closed in from both sides, in rounds of doubling length. Aiming at the ceiling prunes
// hardest, and either ends the search or lowers the ceiling. A widening beam, and a search that aims just
// above the best tiling so far, improve that tiling, which is what remains if the limits run out.

#include <gadgetry/solvers/kingdomino/beam.hpp>
#include <gadgetry/solvers/kingdomino/deal.hpp>
#include <gadgetry/solvers/kingdomino/search.hpp>
#include <gadgetry/solvers/kingdomino/solver.hpp>
#include <gadgetry/solvers/kingdomino/three_colors.hpp>
#include <gadgetry/support/parallel.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <stdexcept>
#include <utility>

namespace gadgetry {
namespace {

using namespace kingdom_search;

// A generous figure for a domino on the referee's board, with its entries in two tilings.
constexpr std::size_t kBytesToPlayDomino = 192;

bool has_room(const Kingdomino& instance, std::size_t bytes_per_domino, const SearchLimits& limits) {
  return static_cast<std::size_t>(instance.domino_count()) <= limits.memory_bytes / bytes_per_domino;
}

bool decided(const Kingdomino& game, const Knowledge& knowledge) {
  if (!game.target()) return knowledge.reached >= knowledge.ceiling;
  return knowledge.reached >= *game.target() || knowledge.ceiling < *game.target();
}

// Runs beams of doubling width, for as long as each finishes within so many nodes.
void widen_beam(const Kingdomino& game, std::size_t& width, std::uint64_t nodes, Knowledge& knowledge,
                Budget& budget) {
  const std::size_t bytes_per_width = 1024 + 32 * static_cast<std::size_t>(game.domino_count());
  while (!decided(game, knowledge) && width <= budget.limits().memory_bytes / 8 / bytes_per_width) {
    const std::uint64_t before = budget.nodes();
    BeamOutcome outcome = beam_search(game, knowledge.reached + 1, width, nodes, budget);
    if (outcome.found) knowledge.offer(std::move(*outcome.found), budget);
    if (!outcome.finished) return;
    width *= 2;
    if (2 * (budget.nodes() - before) > nodes) return;
  }
}

void close_in(const Kingdomino& game, Knowledge& knowledge, Budget& budget) {
  constexpr std::uint64_t kFirstRound = 512;
  constexpr std::uint64_t kFirstParallelRound = 16384;
  const SearchLimits& limits = budget.limits();
  if (!Position::fits(game, limits.memory_bytes / 2 / limits.threads)) budget.run_out_of_memory();
  if (!budget.exhausted()) knowledge.lone_groups = lone_groups(game, budget);
  std::vector<std::unique_ptr<Search>> searches(limits.threads);
  std::size_t beam_width = 1;
  for (std::uint64_t nodes = kFirstRound; !decided(game, knowledge) && !budget.exhausted(); nodes *= 2) {
    const unsigned threads = nodes < kFirstParallelRound ? 1 : limits.threads;
    knowledge.gains.grow(nodes * threads / 2, limits.memory_bytes / 2);
    run_workers(threads, [&](unsigned worker) {
      if (!searches[worker]) searches[worker] = std::make_unique<Search>(game, knowledge, budget, worker);
      const auto pursue = [&](std::uint64_t share, const auto& goal) {
        const std::uint64_t end = budget.nodes() + share * threads;
        while (!decided(game, knowledge) && !budget.exhausted() && budget.nodes() < end) {
          searches[worker]->pursue(goal(), share);
        }
      };
      pursue(nodes, [&] {
        return std::min<std::int64_t>(game.target().value_or(knowledge.ceiling), knowledge.ceiling);
      });
      if (worker == 0 && nodes > kFirstRound) widen_beam(game, beam_width, nodes / 2, knowledge, budget);
      pursue(nodes / 4, [&] { return knowledge.reached + 1; });
    });
  }
}

std::optional<ScoredTiling> first_play(const Kingdomino& game, Budget& budget) {
  if (!three_colors::applies_to(game)) return play_greedily(game, budget);
  std::optional<Tiling> tiling = three_colors::lay_out(game, budget);
  if (!tiling) return std::nullopt;
  return ScoredTiling{std::move(*tiling), game.score_bound()};
}

void attach_tiling(const Kingdomino& instance, const Knowledge& knowledge, Result<Tiling>& result) {
  Tiling tiling = with_surplus_lost(instance, knowledge.best);
  const Verdict verdict = verify(instance, tiling);
  if (!verdict.legal || verdict.score != knowledge.reached) {
    throw std::logic_error("the Kingdomino search and the referee disagree: " + verdict.reason);
  }
  result.score = verdict.score;
  result.solution = std::move(tiling);
}

std::string too_long(const Kingdomino& instance, const SearchLimits& limits) {
  return fmt::format("a tiling of {} needs more than {} MiB",
                     counted(instance.domino_count(), "domino", "dominoes"), limits.memory_bytes >> 20);
}

}  // namespace

Result<Tiling> solve_kingdomino(const Kingdomino& instance, const SearchLimits& limits) {
  Result<Tiling> result;
  const Kingdomino game = without_surplus(instance);
  if (game.target() && *game.target() > game.score_bound()) {
    result.answer = Answer::no;
    result.method = "crowns times cells";
    result.note = fmt::format("no tiling scores more than {}", game.score_bound());
    return result;
  }
  result.method = "branch and bound";
  if (!game.target()) result.optimal = false;
  if (!has_room(game, kBytesToPlayDomino, limits)) {
    result.note = too_long(instance, limits);
    return result;
  }

  Budget budget(limits);
  Knowledge knowledge;
  std::optional<ScoredTiling> first = first_play(game, budget);
  if (first) {
    knowledge.best = std::move(first->tiling);
    knowledge.reached = first->score;
    knowledge.ceiling = game.score_bound();
    budget.report_score(first->score);
    if (decided(game, knowledge)) {
      result.method = three_colors::applies_to(game) ? "three-color layout" : "greedy play";
    } else {
      close_in(game, knowledge, budget);
    }
  }
  result.nodes = budget.nodes();

  if (!first) {
    result.note = budget.stop_reason();
  } else if (game.target() && knowledge.ceiling < *game.target()) {
    result.answer = Answer::no;
  } else if (!has_room(instance, sizeof(std::optional<Placement>), limits)) {
    result.note = too_long(instance, limits);
  } else if (decided(game, knowledge)) {
    attach_tiling(instance, knowledge, result);
    result.answer = Answer::yes;
    if (!game.target()) result.optimal = true;
  } else {
    attach_tiling(instance, knowledge, result);
    result.note = fmt::format("{}; the best score is from {} to {}", budget.stop_reason(),
                              knowledge.reached.load(), knowledge.ceiling.load());
  }
  return result;
}

}  // namespace gadgetry
