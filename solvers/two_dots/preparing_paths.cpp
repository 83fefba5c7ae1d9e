// With two moves left, the first must set up the second. A large region has too many paths to try them all,
// so we work backward:
//
//     . g .      For the three g to meet in the bottom row, the path through the
//     g a .      region of a must take one dot from under the first, two from
//     a a g      under the second, and none from under the third.
//
// 1. List the last moves that could come about, each as what the columns must lose (debts.hpp).
// 2. To pay that, a path must pass certain dots. They cut it into stages, each with a few ways through it
//    (stages.hpp).
// 3. Pick one way through each stage, so that each column loses exactly its debt (stage_choice.hpp).

#include <gadgetry/solvers/two_dots/paths.hpp>
#include <gadgetry/solvers/two_dots/stage_choice.hpp>

#include <memory>
#include <utility>

namespace gadgetry::two_dots {
namespace {

class PreparingPaths {
 public:
  PreparingPaths(const Region& region, RegionGraph graph, std::vector<Debts> aims, std::int64_t fewest_dots,
                 Effort& effort)
      : graph_(std::move(graph)),
        spine_(graph_),
        aims_(std::move(aims)),
        fewest_dots_(fewest_dots),
        effort_(effort),
        region_(region) {}

  std::optional<Move> next() {
    while (!effort_.stopped()) {
      if (const auto path = choice_ ? choice_->next() : std::nullopt) return graph_.cells_of(*path);
      choice_.reset();
      if (aims_.empty()) break;
      if (auto stages = spine_.stages(aims_.back())) {
        choice_.emplace(std::move(*stages), aims_.back(), graph_.size(), fewest_dots_, effort_);
      } else if (!the_rest_) {
        the_rest_ = all_paths(region_, fewest_dots_, effort_);
      }
      aims_.pop_back();
    }
    return the_rest_ ? the_rest_() : std::nullopt;
  }

 private:
  RegionGraph graph_;
  Spine spine_;
  std::vector<Debts> aims_;
  std::int64_t fewest_dots_;
  Effort& effort_;
  Region region_;
  std::optional<StageChoice> choice_;
  PathSource the_rest_;  ///< Needed only if the paths for some last move do not split into stages.
};

}  // namespace

PathSource preparing_paths(const Position& position, const Region& region, std::int64_t fewest_dots,
                           const Goal& last, Effort& effort) {
  RegionGraph graph(region);
  auto aims = debts_for_a_move(position, graph, last.color, last.count, effort);
  if (!aims) return all_paths(region, fewest_dots, effort);
  std::erase_if(*aims, [&](const Debts& debts) {
    std::int64_t most_dots = graph.size();
    for (const Debt& debt : debts) most_dots -= debt.end - debt.first - debt.count;
    return most_dots < fewest_dots;
  });
  effort.note_reasoning_backward();
  const auto paths =
      std::make_shared<PreparingPaths>(region, std::move(graph), std::move(*aims), fewest_dots, effort);
  return [paths] { return paths->next(); };
}

}  // namespace gadgetry::two_dots
