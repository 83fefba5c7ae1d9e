#pragma once

#include <gadgetry/problems/instance.hpp>
#include <gadgetry/solvers/result.hpp>
#include <gadgetry/support/budget.hpp>

namespace gadgetry::generation {

// Questions about a source instance. Each is settled exactly, unless it leaves the budget exhausted.

Finding decide(const Instance& instance, Budget& budget);

bool has_one_solution(const Instance& instance, Budget& budget);

/// Whether the exact cover equations of an X3C or 4-Partition instance can be solved modulo 2, 3, 5 and 7.
/// They cannot if an element is in no set, an item is in no full bin, or a parity argument rules out a
/// solution.
bool passes_cheap_tests(const Instance& instance, Budget& budget);

}  // namespace gadgetry::generation
