#include <gadgetry/conversions.hpp>
#include <gadgetry/workflows/decision.hpp>
#include <gadgetry/workflows/files.hpp>
#include <gadgetry/workflows/solve.hpp>

#include <ostream>

namespace gadgetry {

using namespace compat;

Outcome solve(const Instance& instance, const SearchLimits& limits, const SizeLimit& size_limit) {
  return closed(decide(view(instance), limits, size_limit));
}

Count count_solutions(const Instance& instance, const SearchLimits& limits) {
  return count_all(view(instance), limits);
}

void write_outcome(std::ostream& out, Format format, const Instance& instance, const Outcome& outcome) {
  save_decision(out, format, view(instance), view(outcome));
}

}  // namespace gadgetry
