#include <gadgetry/solvers/sat/encoding.hpp>

namespace gadgetry {

Encoding<Assignment> encode_cnf(const Formula& instance) {
  Encoding<Assignment> encoding;
  const int variables = instance.variable_count();
  while (encoding.cnf.variable_count() < variables) encoding.cnf.new_variable();
  for (const Clause& clause : instance.clauses()) encoding.cnf.add(clause);
  encoding.legend = {"the variables are the formula's own"};
  encoding.decode = [variables](const Model& model) {
    Assignment assignment;
    for (int before = 0; before < variables; ++before) {
      const int variable = before + 1;
      assignment.literals.push_back(model.at(variable) ? variable : -variable);
    }
    return assignment;
  };
  return encoding;
}

}  // namespace gadgetry
