#include <gadgetry/solvers/exact_cover/covers.hpp>
#include <gadgetry/solvers/tally.hpp>
#include <gadgetry/solvers/x3c/solver.hpp>

namespace gadgetry {

Result<Cover> solve_x3c(const X3C& instance, const SearchLimits& limits) {
  Budget budget(limits);
  return exact_cover::find_cover(exact_cover::system_of(instance), budget);
}

Count count_covers(const X3C& instance, const SearchLimits& limits) {
  return count_covers_up_to(instance, kTooMany, limits);
}

Count count_covers_up_to(const X3C& instance, std::uint64_t cap, const SearchLimits& limits) {
  Budget budget(limits);
  return exact_cover::count_covers(exact_cover::system_of(instance), cap, budget);
}

}  // namespace gadgetry
