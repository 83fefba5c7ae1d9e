#include <gadgetry/solvers/exact_cover/condensing.hpp>
#include <gadgetry/solvers/exact_cover/covers.hpp>
#include <gadgetry/solvers/exact_cover/parts.hpp>
#include <gadgetry/solvers/exact_cover/search.hpp>
#include <gadgetry/solvers/sat_engine.hpp>
#include <gadgetry/solvers/turn.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace gadgetry::exact_cover {
namespace {

using Options = std::vector<int>;

/// Clause learning loses to the search on random instances, but can win by any margin on structured ones,
/// such as those that other reductions make. So it gets about a tenth of one thread's time.
Result<Options> try_clause_learning(const System& system, std::uint64_t nodes_searched, Budget& budget,
                                    const std::atomic<bool>& stop) {
  constexpr std::uint64_t kNodesPerConflict = 1024;
  constexpr std::uint64_t kNodesPerTripleToEncode = 256;
  Result<Options> result;
  if (nodes_searched < kNodesPerTripleToEncode * system.entry_count() / 3) return result;
  const Encoding<Cover> encoding = encode_covers(system, "option");

  Turn turn(budget, 1 + nodes_searched / kNodesPerConflict);
  SatSolver solver(encoding.cnf, turn, &stop);
  result.answer = solver.solve();
  result.method = std::string(kMethod) + " and CaDiCaL";
  if (result.answer == Answer::yes) result.solution = encoding.decode(solver.model()).sets;
  return result;
}

/// A small part is searched in less time than it takes to condense.
std::optional<Condensed> try_condensing(const System& system, Budget& budget) {
  constexpr int kFewestItems = 128;
  return system.item_count() < kFewestItems ? std::nullopt : condense(system, budget);
}

Result<Options> solve_part(const System& system, Budget& budget) {
  if (const std::optional<Condensed> condensed = try_condensing(system, budget)) {
    const Result<Cover> found = find_cover(condensed->system, budget);
    Result<Options> result{found};
    if (found.solution) result.solution = condensed->expand(system, found.solution->sets);
    return result;
  }
  Result<Options> learned;
  Result<Options> searched = solve(system, budget, [&](std::uint64_t nodes, const std::atomic<bool>& stop) {
    learned = try_clause_learning(system, nodes, budget, stop);
    return learned.answer != Answer::unknown;
  });
  return searched.answer == Answer::unknown && learned.answer != Answer::unknown ? learned : searched;
}

Result<Cover> solve_parts(const Parts& whole, Budget& budget) {
  Result<Cover> result{{.answer = whole.refuted ? Answer::no : Answer::yes, .method = kMethod}};
  Cover cover{whole.forced};
  for (auto part = whole.parts.begin(); part != whole.parts.end() && result.answer == Answer::yes; ++part) {
    const Result<Options> found = solve_part(part->system, budget);
    result.answer = found.answer;
    if (found.method != kMethod) result.method = found.method;
    for (const int option : found.solution.value_or(Options{})) cover.sets.push_back(part->original[option]);
  }
  std::sort(cover.sets.begin(), cover.sets.end());
  if (result.answer == Answer::yes) result.solution = std::move(cover);
  return result;
}

std::optional<Tally> count_by_parts(const System& system, Tally cap, Budget& budget) {
  const std::optional<Parts> whole = split(system, budget);
  if (!whole) return std::nullopt;
  Tally total = whole->refuted ? 0 : std::min<Tally>(1, cap);
  for (auto part = whole->parts.begin(); part != whole->parts.end() && total > 0; ++part) {
    // Once the cap is reached, all that matters of a part is whether it has a cover.
    const Tally wanted = total == cap ? 1 : cap;
    const std::optional<Condensed> condensed = try_condensing(part->system, budget);
    const std::optional<Tally> covers =
        condensed ? count_by_parts(condensed->system, wanted, budget) : count(part->system, wanted, budget);
    if (!covers) return std::nullopt;
    total = std::min(cap, tally_product(total, *covers));
  }
  return total;
}

}  // namespace

Result<Cover> find_cover(const System& system, Budget& budget) {
  const std::optional<Parts> whole = split(system, budget);
  Result<Cover> result = whole ? solve_parts(*whole, budget) : Result<Cover>{{.method = kMethod}};
  if (result.answer == Answer::unknown) result.note = budget.stop_reason();
  result.nodes = budget.nodes();
  return result;
}

Count count_covers(const System& system, std::uint64_t cap, Budget& budget) {
  const std::optional<Tally> total = count_by_parts(system, std::min(cap, kTooMany), budget);
  return to_count(total, kMethod, budget);
}

Encoding<Cover> encode_covers(const System& system, std::string_view noun) {
  Encoding<Cover> encoding;
  const int options = system.option_count();
  std::vector<std::vector<int>> holders(system.demands().size());
  for (int option = 0; option < options; ++option) {
    const int chosen = encoding.cnf.new_variable();
    for (const int item : system.items_of(option)) holders[item].push_back(chosen);
  }
  for (int item = 0; item < system.item_count(); ++item) {
    if (system.is_primary(item)) encoding.cnf.add(holders[item]);
    encoding.cnf.at_most_one(holders[item]);
  }
  encoding.legend = {fmt::format("variable j, up to {}: {} j is in the cover", options, noun),
                     "any later variables are auxiliary"};
  encoding.decode = [options](const Model& model) { return Cover{chosen_positions(model, options)}; };
  return encoding;
}

}  // namespace gadgetry::exact_cover
