#pragma once  // Internal: may change in any release.

#include <gadgetry/problems/sat.hpp>
#include <gadgetry/solvers/tally.hpp>
#include <gadgetry/support/budget.hpp>

#include <optional>

namespace gadgetry::sat {

/// The number of models, over all the variables. Nothing if the budget ran out.
std::optional<Tally> count(const Formula& formula, Budget& budget);

}  // namespace gadgetry::sat
