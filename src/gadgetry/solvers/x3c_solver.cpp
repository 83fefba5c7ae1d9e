#include <gadgetry/solvers/exact_cover/by_formula.hpp>
#include <gadgetry/solvers/x3c_encoding.hpp>
#include <gadgetry/solvers/x3c_solver.hpp>

namespace gadgetry {

Result<Cover> solve_x3c(const X3C& instance, const SearchLimits& limits) {
  return solve_formula(encode_cnf(instance), limits);
}

Count count_covers(const X3C& instance, const SearchLimits& limits) {
  return count_models(encode_cnf(instance).cnf, instance.set_count(), limits);
}

}  // namespace gadgetry
