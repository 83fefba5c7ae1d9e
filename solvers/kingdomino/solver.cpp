// A first play settles easy games. Otherwise the searches of close_in() narrow the range of the best score
// until the question is decided, and the referee replays whatever tiling they end with.

#include <gadgetry/solvers/kingdomino/close_in.hpp>
#include <gadgetry/solvers/kingdomino/deal.hpp>
#include <gadgetry/solvers/kingdomino/solver.hpp>
#include <gadgetry/solvers/kingdomino/three_colors.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

namespace gadgetry {
namespace {

using namespace kingdom_search;

// A generous figure for a domino on the referee's board, with its entries in two tilings.
constexpr std::size_t kBytesToPlayDomino = 192;
constexpr std::size_t kBytesPerStartingCell = 64;

bool has_room(const Kingdomino& instance, std::size_t bytes_per_domino, const SearchLimits& limits) {
  return static_cast<std::size_t>(instance.domino_count()) <= limits.memory_bytes / bytes_per_domino;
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
  if (game.board().size() > limits.memory_bytes / kBytesPerStartingCell) budget.run_out_of_memory();
  Knowledge knowledge;
  std::optional<ScoredTiling> first = first_play(game, budget);
  if (first) {
    knowledge.best = std::move(first->tiling);
    knowledge.reached = first->score;
    knowledge.ceiling = game.score_bound();
    budget.report_score(first->score);
    if (knowledge.decides(game)) {
      result.method = three_colors::applies_to(game) ? "three-color layout" : "greedy play";
    } else {
      result.method = close_in(game, knowledge, budget);
    }
  }
  result.nodes = budget.nodes();

  if (!first) {
    result.note = budget.stop_reason();
  } else if (game.target() && knowledge.ceiling < *game.target()) {
    result.answer = Answer::no;
  } else if (!has_room(instance, sizeof(std::optional<Placement>), limits)) {
    result.note = too_long(instance, limits);
  } else if (knowledge.decides(game)) {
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
