// LRAT, by Cruz-Filipe, Heule, Hunt, Kaufmann and Schneider-Kamp (CADE 2017), has the rules of drat.cpp, but
// its hints name the clauses to propagate, in order. A hint -i starts the hints for the union with clause i.

#include <gadgetry/proofs/lrat.hpp>
#include <gadgetry/support/limit_scope.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <optional>

namespace gadgetry::proofs {

Place LratChecker::place_of(std::int64_t id) const {
  const auto found = by_id_.find(id);
  if (found == by_id_.end()) throw Fault(fmt::format("a hint names clause {}, which is not there", id));
  return found->second;
}

// Follows the hints up to the first negative one.
bool LratChecker::lead_to_conflict(Hints hints) {
  for (const std::int64_t id : hints) {
    if (id < 0) break;
    std::optional<Literal> open;
    for (const Literal literal : clauses_.at(place_of(id))) {
      if (clauses_.is_false(literal)) continue;
      if (open) throw Fault(fmt::format("a hint names clause {}, which has two literals left", id));
      open = literal;
    }
    if (!open) return true;
    if (!clauses_.is_true(*open)) clauses_.set(*open);
  }
  return false;
}

void LratChecker::check_each_holder(Literal first, Hints hints) {
  std::unordered_map<Place, Hints> hints_for;
  for (std::size_t i = 0; i < hints.size(); ++i) {
    if (hints[i] < 0) hints_for[place_of(-hints[i])] = hints.subspan(i + 1);
  }
  const std::size_t assumed = clauses_.trail().size();
  for (const Place other : clauses_.holders(negated(first))) {
    poll_limits();
    clauses_.undo_to(assumed);
    if (clauses_.falsify(clauses_.at(other), negated(first)) && !lead_to_conflict(hints_for[other]))
      throw Fault("the hints lead to no conflict");
  }
}

void LratChecker::add(std::int64_t id, const Clause& clause) {
  if (id <= 0 || !by_id_.emplace(id, clauses_.add(clause)).second)
    throw Fault(fmt::format("the clause number {} is in use, or not positive", id));
  refuted_ = refuted_ || clause.empty();
}

void LratChecker::derive(const Step& step) {
  const Clause& lemma = clauses_.translate(step.literals);
  if (clauses_.falsify(lemma) && !lead_to_conflict(step.hints)) {
    if (lemma.empty()) throw Fault("the hints lead to no conflict");
    check_each_holder(lemma[0], step.hints);
  }
  clauses_.undo_to(0);
  add(step.id, lemma);
}

int LratChecker::remove(const Step& step) {
  return static_cast<int>(std::ranges::count_if(step.hints, [&](std::int64_t id) {
    const auto entry = by_id_.extract(id);
    if (entry) clauses_.remove(entry.mapped());
    return !entry;
  }));
}

}  // namespace gadgetry::proofs
