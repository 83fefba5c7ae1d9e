#pragma once

#include <gadgetry/formats/emitter.hpp>
#include <gadgetry/problems/instance.hpp>
#include <gadgetry/solvers/result.hpp>
#include <gadgetry/support/budget.hpp>
#include <gadgetry/support/size_limit.hpp>

#include <iosfwd>

namespace gadgetry {

struct Outcome : Result<Solution> {
  std::optional<Answer> at_least_tie;  ///< The drafting game: whether player 1 can keep from losing.
  std::optional<int> first_pick;  ///< The drafting game: the position in the pool, from 0, to take first.
};

/// Picks the solver from the instance alone, and has the referee replay whatever it returns.
Outcome solve(const Instance& instance, const SearchLimits& limits = {}, const SizeLimit& size_limit = {});

/// Throws InputError for the drafting game, which has nothing to count.
Count count_solutions(const Instance& instance, const SearchLimits& limits = {});

/// The output of `gadgetry solve`, which is also a solution file.
void write_outcome(std::ostream& out, Format format, const Instance& instance, const Outcome& outcome);

}  // namespace gadgetry
