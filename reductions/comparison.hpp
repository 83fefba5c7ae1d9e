#pragma once

#include <gadgetry/problems/instance.hpp>

#include <optional>
#include <string>
#include <vector>

namespace gadgetry {

/// The same sequence in as few runs as possible.
std::vector<DominoRun> merged_runs(const std::vector<DominoRun>& runs);

/// Where a Two Dots or Kingdomino instance first differs from the expected one, or nothing if they are the
/// same game. Colors are compared by name; how runs are split and goals are ordered does not matter.
std::optional<std::string> first_difference(const Instance& found, const Instance& expected);

}  // namespace gadgetry
