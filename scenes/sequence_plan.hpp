#pragma once

#include <gadgetry/problems/kingdom.hpp>
#include <gadgetry/reductions/kingdomino/blueprint.hpp>
#include <gadgetry/scenes/scenes.hpp>

namespace gadgetry::labeling {

/// What is known about a sequence of dominoes.
struct SequencePlan {
  /// Consecutive dominoes of one gadget, or of none.
  struct Stretch {
    std::int64_t end = 0;  ///< One past its last domino.
    int gadget = drawing::kNoGadget;
    std::string title;    ///< Consecutive stretches with one title are one step of the page.
    std::string caption;  ///< Beside its dominoes while they are not placed.
  };

  std::vector<drawing::Swatch> swatches;
  std::vector<drawing::LegendEntry> legend;
  std::vector<drawing::Gadget> gadgets;
  std::vector<Stretch> stretches;
  std::optional<Blueprint> blueprint;  ///< If the sequence is the paper's.
  std::int64_t size_factor = 1;        ///< 1 where the source is not known, so sizes are in cells.
};

/// The paper's sequence is recognized even if it is bare. `reduced` may be null.
SequencePlan plan_of(const Kingdomino& game, const Reduced* reduced, const std::vector<std::string>& labels);

/// Where the paper's gadgets are in a plan's list.
struct GadgetNumbers {
  enum : int { kGuardians, kSquare, kContour, kGuide, kFirstArm };
  int bins = 0;

  int arm(int index) const { return kFirstArm + index; }
  int anchor(int bin) const { return arm(bins + 1) + bin; }
  int item(int index) const { return anchor(bins) + index; }
  int zipper(int bin) const { return item(4 * bins) + bin; }
};

/// Names the paper's gadgets and bins in the margins, wherever the tiling put them, and gives the items of a
/// bin different shades. Returns each item's bin, or -1.
std::vector<int> label_frame(const SequencePlan& plan, Kingdom& kingdom, drawing::Scene& scene);

/// Names the gadgets of a sequence that is not the paper's.
void label_gadgets(drawing::Scene& scene);

/// Four items in a row get different ones.
drawing::Rgb item_fill(int position);
char item_key(int position);

}  // namespace gadgetry::labeling
