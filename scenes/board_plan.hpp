#pragma once

#include <gadgetry/scenes/scenes.hpp>

#include <functional>

namespace gadgetry::labeling {

/// What a reduction to Two Dots says about its board.
struct BoardPlan {
  /// A label about rows of dots holds only until they fall.
  struct Caption {
    drawing::Label label;
    bool only_at_start = false;
  };

  std::vector<drawing::Swatch> swatches;  ///< One for each color, and last one for the blanks.
  std::vector<drawing::LegendEntry> legend;
  std::vector<drawing::Gadget> gadgets;
  std::vector<Caption> captions;
  std::function<int(Cell, Color)> gadget_of = [](Cell, Color) {
    return drawing::kNoGadget;
  };  ///< At the start.
  std::string opening =
      "Join two or more dots of one color to collect them; a cycle collects its whole color.";
  std::optional<drawing::TrackPuzzle> track;
};

/// `reduced` may be null.
BoardPlan plan_of(const TwoDots& board, const Reduced* reduced);

void plan_three_colors(const TwoDots& board, const X3C& source, BoardPlan& plan);
void plan_two_rows(const X3C& source, BoardPlan& plan);
void plan_two_columns(const X3C& source, BoardPlan& plan);
void plan_dominating_set(const TwoDots& board, const DominatingSet& graph, BoardPlan& plan);

}  // namespace gadgetry::labeling
