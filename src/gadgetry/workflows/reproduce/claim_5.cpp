// Along the ring, each arm has two cells of each of its colors, and each bin two of its roof's. An arm also
// gets one cell from the zipper on either side. All shapes of each arm are listed. Two neighbors go together
// if they do not overlap, a zipper joins their loose cells, and two anchors fit on the roof between them. A
// shape counts if it is part of a chain of all the arms. Clashes between other pairs are ignored, which can
// only add shapes.

#include <gadgetry/gadgets/frame.hpp>
#include <gadgetry/reductions/padding.hpp>
#include <gadgetry/support/parallel.hpp>
#include <gadgetry/support/text.hpp>
#include <gadgetry/workflows/reproduce/checks.hpp>
#include <gadgetry/workflows/reproduce/ring.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

namespace gadgetry::reproduce {
namespace {

constexpr int kBins = kFewestBins;
constexpr int kPlacesPerBin = 6;
constexpr int kRoofPlace = 4;  // After the four cells of the arm.

using Shapes = std::vector<Stack>;

// What is left free by the ring and two arms.
class Gap {
 public:
  Gap(const Ring& ring, const Stack& right, const Stack& left) : ring_(ring), taken_(right.cells()) {
    for (const Cell cell : left.cells()) {
      overlap_ = overlap_ || !is_free(cell);
      taken_.push_back(cell);
    }
  }

  // Whether a path of so many cells leads from beside `from` to beside `to`, leaving room for the anchors.
  bool fits(Cell from, Cell to, int cells, const std::vector<Cell>& roof) {
    if (overlap_) return false;
    if (cells == 0) return adjacent(from, to) && fits_anchors(roof, 2);
    return any_free_beside(from, [&](Cell next) { return fits(next, to, cells - 1, roof); });
  }

 private:
  bool fits_anchors(const std::vector<Cell>& roof, int anchors) {
    if (anchors == 0) return true;
    return std::ranges::any_of(roof, [&](Cell support) {
      return any_free_beside(support, [&](Cell first) {
        std::vector<Cell> larger = roof;
        larger.push_back(first);
        return any_free_beside(first, [&](Cell) { return fits_anchors(larger, anchors - 1); });
      });
    });
  }

  // Tries each free neighbor, which is taken meanwhile.
  bool any_free_beside(Cell cell, const std::function<bool(Cell)>& works) {
    return std::ranges::any_of(kSteps, [&](Cell step) {
      if (!is_free(cell + step)) return false;
      taken_.push_back(cell + step);
      const bool success = works(cell + step);
      taken_.pop_back();
      return success;
    });
  }

  bool is_free(Cell cell) const {
    return !ring_.covers(cell) && std::ranges::find(taken_, cell) == taken_.end();
  }

  const Ring& ring_;
  std::vector<Cell> taken_;
  bool overlap_ = false;
};

class ArmChains {
 public:
  ArmChains(int length, Trial& trial) : length_(length), trial_(trial) {
    constexpr std::array<std::array<int, 2>, 3> kLoose{{{0, 1}, {1, 1}, {1, 0}}};
    shapes_.resize(kLoose.size() * ring_.period());
    parallel_for(shapes_.size(), trial.threads(), [&](std::size_t i) {
      const int place = static_cast<int>(i) % ring_.period();
      for_each_stack(ring_.stack_from(place, length, kLoose[i / ring_.period()]), trial,
                     [&](const Stack& stack) {
                       shapes_[i].push_back(stack);
                       return true;
                     });
    });
  }

  int positions() const { return ring_.period(); }

  // For each arm, the shapes that are part of a whole chain whose first arm starts at this place.
  std::vector<Shapes> chains_from(int start, int zipper_middle) const {
    std::vector<Shapes> arms;
    for (int arm = 0; arm <= kBins; ++arm) arms.push_back(shapes_of(arm, start + kPlacesPerBin * arm));
    const auto keep_matched = [&](int arm, int neighbor) {
      const int roof = start + kPlacesPerBin * std::min(arm, neighbor) + kRoofPlace;
      trial_.keep_going(arms[arm].size());
      std::erase_if(arms[arm], [&](const Stack& own) {
        return std::ranges::none_of(arms[neighbor], [&](const Stack& other) {
          return arm < neighbor ? go_together(own, other, roof, zipper_middle)
                                : go_together(other, own, roof, zipper_middle);
        });
      });
    };
    for (int arm = 1; arm <= kBins; ++arm) keep_matched(arm, arm - 1);
    for (int arm = kBins - 1; arm >= 0; --arm) keep_matched(arm, arm + 1);
    return arms;
  }

  // Whether the arm hangs straight down from the bottom side, with its zipper cells in the lanes beside it.
  // Two such cells are three apart only in one row, so the zipper is then that row.
  bool is_as_claimed(const Stack& stack, int place) const {
    const Cell right = ring_.at(place + 1);
    const Cell left = ring_.at(place + 2);
    const auto hangs = [&](Cell cell, int x) { return cell.x == x && cell.y < 0 && cell.y >= -length_; };
    return right.y == 0 && left.y == 0 &&
           std::ranges::all_of(
               stack.dominoes,
               [&](Placement at) { return hangs(at.first, right.x) && hangs(at.second, left.x); }) &&
           std::ranges::all_of(stack.loose[0], [&](Cell cell) { return hangs(cell, right.x + 1); }) &&
           std::ranges::all_of(stack.loose[1], [&](Cell cell) { return hangs(cell, left.x - 1); });
  }

  Sketch sketch(const Stack& stack, int place) const {
    return sketch_of(ring_.stack_from(place, length_, {}), stack);
  }

 private:
  Shapes shapes_of(int arm, int place) const {
    const int kind = arm == 0 ? 0 : arm < kBins ? 1 : 2;
    Shapes shapes = shapes_[kind * ring_.period() + place % ring_.period()];
    const auto turn = [&](Cell& cell) { cell = ring_.turned(cell, place / ring_.period()); };
    for (Stack& stack : shapes) {
      for (auto& [first, second] : stack.dominoes) {
        turn(first);
        turn(second);
      }
      for (auto& cells : stack.loose) std::ranges::for_each(cells, turn);
    }
    return shapes;
  }

  bool go_together(const Stack& right, const Stack& left, int roof, int zipper_middle) const {
    const Cell from = right.loose[1][0];
    const Cell to = left.loose[0][0];
    return std::abs(from.x - to.x) + std::abs(from.y - to.y) <= zipper_middle + 1 &&
           Gap(ring_, right, left).fits(from, to, zipper_middle, {ring_.at(roof), ring_.at(roof + 1)});
  }

  int length_;
  Trial& trial_;
  Ring ring_{gadgets::Frame{kBins}.side()};
  std::vector<Shapes> shapes_;  // For the first, middle and last arms, at each place of the bottom side.
};

struct Census {
  int positions = 0;  // Of the corner, that allow a chain.
  std::int64_t shapes = 0;
  std::optional<Sketch> stray;
};

Census take_census(const ArmChains& chains, int zipper_middle) {
  Census census;
  for (int offset = 0; offset < chains.positions(); ++offset) {
    // One place before the bottom side's first, the first arm's root begins as in the intended tiling.
    const int start = 4 * chains.positions() - 1 + offset;
    const std::vector<Shapes> arms = chains.chains_from(start, zipper_middle);
    if (!arms[0].empty()) ++census.positions;
    for (int arm = 0; arm <= kBins; ++arm) {
      const int place = start + kPlacesPerBin * arm;
      for (const Stack& stack : arms[arm]) {
        ++census.shapes;
        if (!chains.is_as_claimed(stack, place)) census.stray = chains.sketch(stack, place);
      }
    }
  }
  return census;
}

void run(Trial& trial) {
  constexpr int kZipperMiddle = 2;
  trial.detail("length   positions of the corner that work   shapes of arms with zipper cells");
  Census last;
  int positions = 0;
  for (int length = 3; length <= trial.size(); ++length) {
    const ArmChains chains(length, trial);
    last = take_census(chains, kZipperMiddle);
    positions = chains.positions();
    trial.detail(fmt::format("{:>6} {:>35} {:>34}", length, last.positions, last.shapes));
    trial.expect(last.positions > 0, fmt::format("arms of length {} cannot be laid at all", length));
    trial.expect(!last.stray, fmt::format("an arm of length {} or its zipper can lie otherwise", length));
    if (last.stray) trial.draw("A counterexample:", *last.stray);
  }
  trial.conclude(
      fmt::format("{} of the corner's {} positions works; there all arms are straight, and each zipper is "
                  "one row at depth at most L",
                  last.positions, positions),
      fmt::format("L = 3 to {}; all {} arms of m = {}, with their anchors and zippers", trial.size(),
                  kBins + 1, kBins));

  const Census control = take_census(ArmChains(3, trial), kZipperMiddle + 2);
  trial.control(control.stray.has_value(), "a zipper with one more domino can leave its row");
  if (!control.stray) return;
  trial.draw("An arm of the control (capitals are cells of the ring and of the zippers):", *control.stray);
}

}  // namespace

Check claim_5() {
  return {"claim-5",
          "The arms are straight stacks on one side of the square, and each zipper closes its bin.",
          "exhaustive search",
          "the longest arms",
          8,
          3,
          14,
          run};
}

}  // namespace gadgetry::reproduce
