#include <gadgetry/solvers/dominating_set_encoding.hpp>
#include <gadgetry/solvers/dominating_set_solver.hpp>
#include <gadgetry/solvers/exact_cover/by_formula.hpp>

namespace gadgetry {

Result<VertexSet> solve_dominating_set(const DominatingSet& instance, const SearchLimits& limits) {
  return solve_formula(encode_cnf(instance), limits);
}

Count count_dominating_sets(const DominatingSet& instance, const SearchLimits& limits) {
  return count_models(encode_cnf(instance).cnf, instance.vertex_count(), limits);
}

}  // namespace gadgetry
