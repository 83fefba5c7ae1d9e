#include <gadgetry/solvers/kingdomino/circuit.hpp>

#include <algorithm>
#include <utility>

namespace gadgetry::kingdom_search {

Circuit::Circuit(Cnf& cnf) : cnf_(cnf) { cnf_.add({cnf_.new_variable()}); }

void Circuit::require_any(std::vector<int> literals) {
  std::erase(literals, kFalse);
  if (std::ranges::count(literals, kTrue) == 0) cnf_.add(literals);
}

int Circuit::any(std::vector<int> literals) {
  std::erase(literals, kFalse);
  if (std::ranges::count(literals, kTrue) > 0) return kTrue;
  if (literals.size() <= 1) return literals.empty() ? kFalse : literals[0];
  const int gate = cnf_.new_variable();
  for (const int literal : literals) cnf_.add({-literal, gate});
  literals.push_back(-gate);
  cnf_.add(literals);
  return gate;
}

int Circuit::all(std::vector<int> literals) {
  for (int& literal : literals) literal = -literal;
  return -any(std::move(literals));
}

}  // namespace gadgetry::kingdom_search
