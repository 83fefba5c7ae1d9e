#pragma once

#include <gadgetry/problems/dominating_set.hpp>
#include <gadgetry/problems/four_partition.hpp>
#include <gadgetry/problems/kingdomino.hpp>
#include <gadgetry/problems/kingdomino_draft.hpp>
#include <gadgetry/problems/two_dots.hpp>
#include <gadgetry/problems/x3c.hpp>

#include <string>
#include <string_view>
#include <variant>

namespace gadgetry {

/// In the order of the alternatives of Instance and Solution.
enum class Problem { x3c, four_partition, dominating_set, two_dots, kingdomino, kingdomino_draft };

using Instance = std::variant<X3C, FourPartition, DominatingSet, TwoDots, Kingdomino, KingdominoDraft>;

/// The drafting game has none: its answer is a strategy.
using Solution = std::variant<Cover, Partition, VertexSet, Play, Tiling>;

inline Problem problem_of(const Instance& instance) { return static_cast<Problem>(instance.index()); }
inline Problem problem_of(const Solution& solution) { return static_cast<Problem>(solution.index()); }

/// The name in files and on the command line, such as "4-partition".
std::string name_of(Problem problem);

/// Ignores letter case, spaces, '-' and '_'. Throws InputError, with a suggestion, for an unknown name.
Problem problem_named(std::string_view name);

/// The size in a few words, such as "6 elements, 3 sets".
std::string describe_size(const Instance& instance);

/// Calls the problem's referee. Throws InputError for a solution of another problem.
Verdict verify(const Instance& instance, const Solution& solution);

}  // namespace gadgetry
