#pragma once  // Internal: may change in any release.

#include <gadgetry/solvers/two_dots/region.hpp>

#include <optional>
#include <vector>

namespace gadgetry::two_dots {

/// The ways through one stretch of a region, each a list of dots.
using Stage = std::vector<std::vector<int>>;

/// Splits the paths that hold all `required` dots into stretches that do not touch. Each such path is one
/// way through each stage, end to end. Nothing if the region does not split, or a stage has too many ways.
std::optional<std::vector<Stage>> split_into_stages(const RegionGraph& graph,
                                                    const std::vector<bool>& required);

}  // namespace gadgetry::two_dots
