#pragma once

#include <gadgetry/problems/kingdomino.hpp>
#include <gadgetry/solvers/result.hpp>
#include <gadgetry/support/budget.hpp>
#include <gadgetry/support/size_limit.hpp>

#include <optional>

namespace gadgetry {

/// The one solver that knows a construction. From the dominoes and the target alone it recognizes the
/// gadgets, lays the frame, measures the bins, and searches for a way to put the items in them.
/// Its "yes" was replayed by the referee; its "no" assumes Claims 1 to 6.
/// Gives nothing for an instance that is not exactly the construction.
std::optional<Result<Tiling>> solve_by_frame(const Kingdomino& game, const SearchLimits& limits = {},
                                             const SizeLimit& size_limit = {});

}  // namespace gadgetry
