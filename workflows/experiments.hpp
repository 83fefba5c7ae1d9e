#pragma once

#include <gadgetry/workflows/decision.hpp>

#include <cstdint>
#include <ostream>
#include <string>
#include <vector>

// Searches that start from moves, or go on past the first solution. The referee replays all that they return.

namespace gadgetry {

/// Keeps the moves of the game, and searches the rest. A "no" or an optimum assumes those moves.
Decision decide_after(const Game& game, const SearchLimits& limits = {}, const SizeLimit& size_limit = {});

/// Decides a game, starting from any list of moves, such as a solution of a similar game. The hint changes
/// how soon there is an answer, but never which. A "no" for Kingdomino comes with the repaired tiling.
Decision decide_with_hint(const AnyInstance& instance, const AnySolution& hint,
                          const SearchLimits& limits = {}, const SizeLimit& size_limit = {});

/// The answer is "yes" if there is any solution. Where the question is the best score, only the best count.
struct Listing : Finding {
  std::vector<AnySolution> solutions;
  std::int64_t limit = 0;
  bool complete = false;   ///< There is no other solution.
  bool cut_short = false;  ///< The search's limits ran out before the list was complete or full.
};

inline constexpr std::int64_t kDefaultListLimit = 100;

/// At most `limit` solutions. Throws InputError for a problem that has none to list.
Listing list_solutions(const AnyInstance& instance, std::int64_t limit = kDefaultListLimit,
                       const SearchLimits& limits = {}, const SizeLimit& size_limit = {});
Listing list_solutions_after(const Game& game, std::int64_t limit = kDefaultListLimit,
                             const SearchLimits& limits = {}, const SizeLimit& size_limit = {});

/// The output of `gadgetry solve --all`, which load_solutions() reads.
void save_listing(std::ostream& out, Format format, const AnyInstance& instance, const Listing& listing);

}  // namespace gadgetry
