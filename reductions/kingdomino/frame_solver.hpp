#pragma once  // Internal: may change in any release.

#include <gadgetry/problems/kingdomino.hpp>
#include <gadgetry/solvers/result.hpp>
#include <gadgetry/support/budget.hpp>
#include <gadgetry/support/size_limit.hpp>

#include <optional>

namespace gadgetry {

/// The one solver that knows a construction. From the dominoes and the target alone it recognizes the
/// gadgets, lays the frame, measures the bins, and searches for a way to put the items in them.
/// Its "yes" was replayed by the referee; its "no" lists the proofs that it rests on. With a lower target, or
/// none, it gives that "yes", and leaves the rest to the general solver. Gives nothing for a sequence that is
/// not exactly a construction's.
std::optional<Result<Tiling>> solve_by_frame(const Kingdomino& game, const SearchLimits& limits = {},
                                             const SizeLimit& size_limit = {});

}  // namespace gadgetry
