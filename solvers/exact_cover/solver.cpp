#include <gadgetry/solvers/exact_cover/covers.hpp>
#include <gadgetry/solvers/exact_cover/solver.hpp>
#include <gadgetry/solvers/tally.hpp>

namespace gadgetry {

Result<Cover> solve_exact_cover(const ExactCover& instance, const SearchLimits& limits) {
  Budget budget(limits);
  return exact_cover::find_cover(exact_cover::system_of(instance), budget);
}

Count count_exact_covers(const ExactCover& instance, const SearchLimits& limits) {
  Budget budget(limits);
  return exact_cover::count_covers(exact_cover::system_of(instance), kTooMany, budget);
}

}  // namespace gadgetry
