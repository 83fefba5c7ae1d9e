#pragma once

#include <gadgetry/solvers/encoding.hpp>
#include <gadgetry/solvers/sat.hpp>

namespace gadgetry {

template <class SolutionType>
Result<SolutionType> solve_formula(const Encoding<SolutionType>& encoding, const SearchLimits& limits) {
  Budget budget(limits);
  SatSolver solver(encoding.cnf, budget);
  Result<SolutionType> result;
  result.answer = solver.solve();
  result.method = "CaDiCaL";
  if (result.answer == Answer::yes) result.solution = encoding.decode(solver.model());
  if (result.answer == Answer::unknown) result.note = budget.stop_reason();
  result.nodes = budget.nodes();
  return result;
}

/// Counts the models that differ in the first `variables`.
inline Count count_models(const Cnf& formula, int variables, const SearchLimits& limits) {
  Budget budget(limits);
  SatSolver solver(formula, budget);
  for (std::int64_t found = 0;; ++found) {
    const Answer answer = solver.solve();
    if (answer == Answer::no) return {.solutions = found, .method = "CaDiCaL"};
    if (answer == Answer::unknown) return {.method = "CaDiCaL", .note = budget.stop_reason()};
    const Model model = solver.model();
    std::vector<int> other;
    for (int v = 1; v <= variables; ++v) other.push_back(model[v] ? -v : v);
    solver.add(other);
  }
}

}  // namespace gadgetry
