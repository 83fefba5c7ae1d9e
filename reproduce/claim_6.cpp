// The search plays a bin's anchors and the first dominoes of five items, in every legal way. The items' other
// dominoes could only be in the way of these. Some row below them is four cells wide, so one item cannot
// reach it, and is confined to the free cells that it can get to above that row.

#include <gadgetry/gadgets/paper/anchors.hpp>
#include <gadgetry/reductions/kingdomino/blueprint.hpp>
#include <gadgetry/reproduce/checks.hpp>
#include <gadgetry/reproduce/laid_frame.hpp>
#include <gadgetry/solvers/kingdomino/position.hpp>
#include <gadgetry/solvers/kingdomino/solver.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

namespace gadgetry::reproduce {
namespace {

using namespace kingdom_search;

constexpr int kItems = 5;

class CrowdedBin {
 public:
  CrowdedBin(const LaidFrame& laid, Trial& trial)
      : frame_(laid.frame()), position_(first_dominoes(laid)), meter_(trial.budget()) {
    play_on();
    trial.keep_going();
  }

  std::int64_t openings = 0;
  std::int64_t most_for_confined = 0;  // Cells, with the item's one of the anchor color.

 private:
  static Kingdomino first_dominoes(const LaidFrame& laid) {
    gadgets::Pieces dominoes{gadgets::anchors(laid.frame()).front()};
    for (int item = 0; item < kItems; ++item) {
      dominoes.push_back(gadgets::crowned(laid.frame().anchor(), laid.frame().item(item)));
    }
    return laid.game(dominoes, 0);
  }

  void play_on() {
    // Which item lies where makes no difference.
    Fingerprint board = position_.covered();
    for (const Color color : {frame_.anchor(), gadgets::Frame::bin_roof(0)}) {
      for (const SiteId id : position_.stock(color).sites) board += position_.site(id).print.with(color);
    }
    if (!meter_.tick() || !seen_.insert(board).second) return;
    if (position_.finished()) return measure();
    std::vector<Laying> moves;
    position_.list_moves(moves);
    for (const Laying move : moves) {
      if (move.lost()) continue;
      position_.play(move);
      play_on();
      position_.undo();
    }
  }

  void measure() {
    ++openings;
    int lowest = 0;
    for (int item = 0; item < kItems; ++item) lowest = std::min(lowest, position_.site(seed_of(item)).at.y);
    for (int item = 0; item < kItems; ++item) {
      std::vector<SiteId> reached{seed_of(item)};
      for (std::size_t next = 0; next < reached.size(); ++next) {
        position_.link(reached[next]);
        for (const SiteId id : position_.site(reached[next]).neighbors) {
          if (position_.is_open(id) && position_.site(id).at.y >= lowest &&
              std::ranges::count(reached, id) == 0) {
            reached.push_back(id);
          }
        }
      }
      most_for_confined = std::max(most_for_confined, std::ssize(reached) + 1);
    }
  }

  SiteId seed_of(int item) const { return position_.stock(frame_.item(item)).sites.front(); }

  gadgets::Frame frame_;
  Position position_;
  Meter meter_;
  std::unordered_set<Fingerprint, FingerprintHash> seen_;
};

void run(Trial& trial) {
  const std::int64_t factor = 4 * std::int64_t{trial.size()};
  const CrowdedBin crowded(LaidFrame(kItems * factor), trial);
  trial.expect(crowded.openings > 0 && crowded.most_for_confined < factor,
               fmt::format("a fifth item of {} cells is not ruled out", factor));
  trial.conclude(
      fmt::format(
          "in each of {} ways to start five items, one has room for at most {} cells; an item has {} or more",
          with_commas(crowded.openings), crowded.most_for_confined, factor),
      fmt::format("one full-size bin with its anchors, size factor {}", factor));

  constexpr std::int64_t kSmallFactor = 4;
  const LaidFrame small(kItems * kSmallFactor);
  const Kingdomino game = small.packing_game(std::vector(kItems, kSmallFactor), 1);
  const Result<Tiling> result = solve_kingdomino(game, trial.limits());
  trial.control(trial.is_yes(result) && crowded.most_for_confined >= kSmallFactor,
                "with sizes multiplied by only 4, the general solver puts five items in one bin");
  if (!result.solution) return;
  trial.draw("The control (# frame, * anchor color, a to e the items, = zipper):",
             small.sketch(game, *result.solution, 1));
  trial.exhibit("five-items", game, *result.solution);
}

}  // namespace

Check claim_6() {
  constexpr int kPaperSize = kPaperSizeFactor / 4;
  return {.name = "claim-6",
          .claim = "At most four items can enter a bin.",
          .evidence = "exhaustive search, then a count of cells",
          .size_meaning = "a quarter of the size factor",
          .default_size = kPaperSize,
          .least_size = kPaperSize,
          .greatest_size = 1000,
          .run = run};
}

}  // namespace gadgetry::reproduce
