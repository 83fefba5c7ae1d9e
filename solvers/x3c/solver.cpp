#include <gadgetry/solvers/exact_cover/covers.hpp>
#include <gadgetry/solvers/exact_cover/search.hpp>
#include <gadgetry/solvers/tally.hpp>
#include <gadgetry/solvers/x3c/solver.hpp>
#include <gadgetry/support/limit_scope.hpp>

namespace gadgetry {
namespace {

constexpr const char* kTooFewSets = "too few sets to cover the elements";

// A one-line file can state a universe of millions, for which no tables need be built.
bool has_too_few_sets(const X3C& instance) { return instance.set_count() < instance.element_count() / 3; }

exact_cover::System checked_system(const X3C& instance) {
  constexpr std::size_t kBytesToSplit = 64;
  require_memory(std::int64_t{instance.element_count()} + instance.set_count(), kBytesToSplit,
                 "elements and sets");
  return exact_cover::system_of(instance);
}

}  // namespace

Result<Cover> solve_x3c(const X3C& instance, const SearchLimits& limits) {
  Budget budget(limits);
  if (has_too_few_sets(instance)) return {{.answer = Answer::no, .method = kTooFewSets}};
  return exact_cover::find_cover(checked_system(instance), budget);
}

Count count_covers(const X3C& instance, const SearchLimits& limits) {
  return count_covers_up_to(instance, kTooMany, limits);
}

Count count_covers_up_to(const X3C& instance, std::uint64_t cap, const SearchLimits& limits) {
  Budget budget(limits);
  if (has_too_few_sets(instance)) return {.solutions = 0, .method = kTooFewSets};
  return exact_cover::count_covers(checked_system(instance), cap, budget);
}

}  // namespace gadgetry
