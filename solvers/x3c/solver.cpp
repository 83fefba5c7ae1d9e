#include <gadgetry/solvers/exact_cover/parts.hpp>
#include <gadgetry/solvers/exact_cover/search.hpp>
#include <gadgetry/solvers/sat_engine.hpp>
#include <gadgetry/solvers/x3c/encoding.hpp>
#include <gadgetry/solvers/x3c/solver.hpp>
#include <gadgetry/support/limit_scope.hpp>

#include <algorithm>
#include <utility>

namespace gadgetry {
namespace {

using exact_cover::System;
using Options = std::vector<int>;

/// Clause learning loses to the search on random instances, but can win by any margin on structured ones,
/// such as those that other reductions make. So it gets about a tenth of one thread's time.
Result<Options> try_clause_learning(const System& system, std::uint64_t nodes_searched, Budget& budget,
                                    const std::atomic<bool>& stop) {
  constexpr std::uint64_t kNodesPerConflict = 1024;
  constexpr std::uint64_t kNodesPerSetToEncode = 256;
  Result<Options> result;
  if (nodes_searched < kNodesPerSetToEncode * system.options.size()) return result;
  std::vector<Triple> sets;
  for (const auto& items : system.options) sets.push_back({items[0], items[1], items[2]});
  const Encoding<Cover> encoding = encode_cnf(X3C::numbered(system.demands.size(), std::move(sets)));

  SearchLimits limits = budget.remaining();
  limits.nodes = nodes_searched / kNodesPerConflict;
  limits.memory_bytes /= 4;
  limits.progress = [&](const Progress&) { budget.spend(0); };
  Budget turn(limits);
  SatSolver solver(encoding.cnf, turn, &stop);
  result.answer = solver.solve();
  result.method = "CaDiCaL";
  if (result.answer == Answer::yes) result.solution = encoding.decode(solver.model()).sets;
  budget.spend(turn.nodes());
  return result;
}

Result<Options> solve_part(const System& system, Budget& budget) {
  Result<Options> learned;
  Result<Options> searched =
      exact_cover::solve(system, budget, [&](std::uint64_t nodes, const std::atomic<bool>& stop) {
        learned = try_clause_learning(system, nodes, budget, stop);
        return learned.answer != Answer::unknown;
      });
  return searched.answer == Answer::unknown && learned.answer != Answer::unknown ? learned : searched;
}

bool has_too_few_sets(const X3C& instance) { return instance.set_count() < instance.element_count() / 3; }

exact_cover::Parts parts_of(const X3C& instance, Budget& budget) {
  constexpr std::size_t kBytesToSplit = 64;
  require_memory(std::int64_t{instance.element_count()} + instance.set_count(), kBytesToSplit,
                 "elements and sets");
  return exact_cover::split(exact_cover::system_of(instance), budget);
}

bool has_uneven_part(const exact_cover::Parts& whole) {
  return std::any_of(whole.parts.begin(), whole.parts.end(),
                     [](const exact_cover::Part& part) { return part.system.item_count() % 3 != 0; });
}

}  // namespace

Result<Cover> solve_x3c(const X3C& instance, const SearchLimits& limits) {
  Budget budget(limits);
  if (has_too_few_sets(instance)) return {{.answer = Answer::no, .method = exact_cover::kMethod}};
  const exact_cover::Parts whole = parts_of(instance, budget);
  Result<Cover> result;
  result.answer = has_uneven_part(whole) ? Answer::no : Answer::yes;
  result.method = exact_cover::kMethod;
  Cover cover{whole.forced};
  for (auto part = whole.parts.begin(); part != whole.parts.end() && result.answer == Answer::yes; ++part) {
    const Result<Options> found = solve_part(part->system, budget);
    result.answer = found.answer;
    if (found.method != exact_cover::kMethod) result.method = exact_cover::kMethod + (" and " + found.method);
    for (const int option : found.solution.value_or(Options{})) cover.sets.push_back(part->original[option]);
  }
  std::sort(cover.sets.begin(), cover.sets.end());
  if (result.answer == Answer::yes) result.solution = std::move(cover);
  if (result.answer == Answer::unknown) result.note = budget.stop_reason();
  result.nodes = budget.nodes();
  return result;
}

Count count_covers(const X3C& instance, const SearchLimits& limits) {
  return count_covers_up_to(instance, kTooMany, limits);
}

Count count_covers_up_to(const X3C& instance, std::uint64_t cap, const SearchLimits& limits) {
  Budget budget(limits);
  cap = std::min(cap, kTooMany);
  if (has_too_few_sets(instance)) return to_count(Tally{0}, exact_cover::kMethod, budget);
  const exact_cover::Parts whole = parts_of(instance, budget);
  Tally total = has_uneven_part(whole) ? 0 : std::min<Tally>(1, cap);
  for (auto part = whole.parts.begin(); part != whole.parts.end() && total > 0; ++part) {
    // Once the cap is reached, all that matters of a part is whether it has a cover.
    const std::optional<Tally> covers = exact_cover::count(part->system, total == cap ? 1 : cap, budget);
    if (!covers) return to_count(std::nullopt, exact_cover::kMethod, budget);
    total = std::min(cap, tally_product(total, *covers));
  }
  return to_count(total, exact_cover::kMethod, budget);
}

}  // namespace gadgetry
