#include <gadgetry/formats/write.hpp>
#include <gadgetry/reductions/kingdomino/frame_solver.hpp>
#include <gadgetry/solvers/dominating_set/solver.hpp>
#include <gadgetry/solvers/four_partition/solver.hpp>
#include <gadgetry/solvers/kingdomino/solver.hpp>
#include <gadgetry/solvers/kingdomino_draft/solver.hpp>
#include <gadgetry/solvers/two_dots/solver.hpp>
#include <gadgetry/solvers/within_limits.hpp>
#include <gadgetry/solvers/x3c/solver.hpp>
#include <gadgetry/support/errors.hpp>
#include <gadgetry/workflows/solve.hpp>

#include <stdexcept>

namespace gadgetry {
namespace {

template <class SolutionType>
Outcome outcome_of(Result<SolutionType> result) {
  Outcome outcome;
  if (result.solution) outcome.solution = std::move(*result.solution);
  static_cast<Finding&>(outcome) = result;
  return outcome;
}

Outcome outcome_of(const DraftResult& result) {
  Outcome outcome{.at_least_tie = result.at_least_tie, .first_pick = result.first_pick};
  static_cast<Finding&>(outcome) = result;
  return outcome;
}

Outcome search(const Instance& instance, const SearchLimits& limits, const SizeLimit& size_limit) {
  switch (problem_of(instance)) {
    case Problem::x3c: return outcome_of(solve_x3c(std::get<X3C>(instance), limits));
    case Problem::four_partition:
      return outcome_of(solve_four_partition(std::get<FourPartition>(instance), limits));
    case Problem::dominating_set:
      return outcome_of(solve_dominating_set(std::get<DominatingSet>(instance), limits));
    case Problem::two_dots: return outcome_of(solve_two_dots(std::get<TwoDots>(instance), limits));
    case Problem::kingdomino_draft:
      return outcome_of(solve_draft(std::get<KingdominoDraft>(instance), limits));
    case Problem::kingdomino: break;
  }
  const auto& game = std::get<Kingdomino>(instance);
  auto by_frame = solve_by_frame(game, limits, size_limit);
  return outcome_of(by_frame ? std::move(*by_frame) : solve_kingdomino(game, limits));
}

void replay(const Instance& instance, const Outcome& outcome) {
  const auto disown = [&](const std::string& cause) {
    throw std::logic_error("the answer of '" + outcome.method + "' is withheld: " + cause);
  };
  if (!outcome.solution) {
    if (outcome.answer == Answer::yes && !outcome.at_least_tie) disown("it came without a solution");
    return;
  }
  const Verdict verdict = verify(instance, *outcome.solution);
  if (!verdict.legal || (outcome.answer == Answer::yes && !verdict.valid)) disown(verdict.reason);
  if (outcome.answer == Answer::no && verdict.valid) disown("it is \"no\", but came with a valid solution");
  if (verdict.score != outcome.score) disown("the referee finds another score");
}

Count count_any(const Instance& instance, const SearchLimits& limits) {
  switch (problem_of(instance)) {
    case Problem::x3c: return count_covers(std::get<X3C>(instance), limits);
    case Problem::four_partition: return count_partitions(std::get<FourPartition>(instance), limits);
    case Problem::dominating_set: return count_dominating_sets(std::get<DominatingSet>(instance), limits);
    case Problem::two_dots: return count_winning_plays(std::get<TwoDots>(instance), limits);
    case Problem::kingdomino: return count_best_plays(std::get<Kingdomino>(instance), limits);
    case Problem::kingdomino_draft: break;
  }
  throw InputError("a drafting game has no solutions to count; `gadgetry solve` decides it");
}

}  // namespace

Outcome solve(const Instance& instance, const SearchLimits& limits, const SizeLimit& size_limit) {
  return within_limits<Outcome>(limits, size_limit, [&](Outcome& outcome) {
    outcome = search(instance, limits, size_limit);
    replay(instance, outcome);
  });
}

Count count_solutions(const Instance& instance, const SearchLimits& limits) {
  return within_limits<Count>(limits, {}, [&](Count& count) { count = count_any(instance, limits); });
}

void write_outcome(std::ostream& out, Format format, const Instance& instance, const Outcome& outcome) {
  Emitter emitter(out, format);
  emit_header(emitter, problem_of(instance));
  emit_finding(emitter, outcome);
  if (outcome.at_least_tie) emitter.field("at_least_tie", emitter.text(to_string(*outcome.at_least_tie)));
  if (outcome.first_pick) emitter.field("first_pick", Emitter::number(*outcome.first_pick + 1));
  if (outcome.solution) emit_solution(emitter, instance, *outcome.solution);
  emitter.finish();
}

}  // namespace gadgetry
