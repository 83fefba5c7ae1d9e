#pragma once

#include <gadgetry/problems/instance.hpp>
#include <gadgetry/solvers/result.hpp>
#include <gadgetry/support/budget.hpp>

namespace gadgetry {

// Questions about a source instance. Each is settled exactly, unless it leaves the budget exhausted.

Finding decide(const Instance& instance, Budget& budget);

bool has_one_solution(const Instance& instance, Budget& budget);

}  // namespace gadgetry
