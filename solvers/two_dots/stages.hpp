#pragma once  // Internal: may change in any release.

#include <gadgetry/solvers/two_dots/debts.hpp>

#include <optional>
#include <vector>

namespace gadgetry::two_dots {

/// The ways through one stretch of a region, each a list of dots.
using Stage = std::vector<std::vector<int>>;

/// A long path through a region, with the dots on it that each cut the region in two.
class Spine {
 public:
  /// The graph must outlive it.
  explicit Spine(const RegionGraph& graph);

  /// Splits the paths that pay the debts into stretches that do not touch. Each such path is one way through
  /// each stage, end to end. Nothing if the debts do not force enough cuts, or a stage has too many ways.
  std::optional<std::vector<Stage>> stages(const Debts& debts) const;

 private:
  const RegionGraph& graph_;
  std::vector<int> cuts_;
  std::vector<int> places_;  ///< By dot: 2k + 1 at or near cut k, and 2k before it.
};

}  // namespace gadgetry::two_dots
