#include <gadgetry/reductions/kingdomino/paper.hpp>
#include <gadgetry/reductions/kingdomino/recognition.hpp>
#include <gadgetry/scenes/sequence_plan.hpp>
#include <gadgetry/support/names.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace gadgetry::labeling {
namespace {

using namespace drawing;
using gadgets::Frame;

constexpr std::int64_t kMostSteps = 500;

void add_paper_gadgets(SequencePlan& plan) {
  const Frame& frame = plan.blueprint->frame;
  const auto add = [&](Gadget gadget, std::int64_t dominoes, std::string title, std::string caption = {}) {
    const std::int64_t start = plan.stretches.empty() ? 0 : plan.stretches.back().end;
    if (caption.empty()) caption = gadget.name;
    plan.stretches.push_back(
        {start + dominoes, static_cast<int>(plan.gadgets.size()), std::move(title), std::move(caption)});
    plan.gadgets.push_back(std::move(gadget));
  };
  add({"guardians",
       {},
       "The guardians take all four sides of the tower, so every later domino must touch its own color."},
      4, "The guardians");
  add({"square",
       {},
       "The square has just enough cells to fill the largest area that the contour can enclose."},
      frame.square_dominoes(), "The square");
  add({"contour",
       {},
       "The contour ends with the color that it began with, so it must close into a ring, and only a square "
       "ring holds the square.",
       true},
      12 * std::int64_t{frame.bins} + 4, "The contour");
  add({"guide",
       {},
       "The guide can only be a straight stack, too long to be enclosed, so it marks the outside of the "
       "ring."},
      frame.guide_length(), "The guide");
  for (int arm = 0; arm <= frame.bins; ++arm) {
    Gadget gadget{numbered("arm", arm),
                  {"arms"},
                  "The arms can only be straight stacks on one side of the ring, where they wall in bins "
                  "four cells wide."};
    if (arm > 0) gadget.groups.push_back(numbered("bin", arm - 1));
    if (arm < frame.bins) gadget.groups.push_back(numbered("bin", arm));
    add(std::move(gadget), frame.arm_length(), "The arms");
  }
  for (int bin = 0; bin < frame.bins; ++bin) {
    add({numbered("anchor", bin),
         {"anchors", numbered("bin", bin)},
         "The anchors put their color at the top of each bin, the only places where an item can start."},
        2, "The anchors");
  }
  for (int item = 0; item < frame.items(); ++item) {
    const std::int64_t cells = plan.blueprint->item_cells[item];
    const std::string size = with_commas(cells / plan.size_factor);
    add({numbered("item", item),
         {"items"},
         "An item starts at an anchor and scores only as one region, so all of it lies in one bin."},
        cells / 2, fmt::format("Item {}, of size {}", item + 1, size),
        fmt::format("item {}, size {}", item + 1, size));
  }
  for (int bin = 0; bin < frame.bins; ++bin) {
    add({numbered("zipper", bin),
         {"zippers", numbered("bin", bin)},
         "A zipper must join the two walls of its bin in one row, so it fits only if the bin has not "
         "overflowed."},
        2, fmt::format("Zipper {}", bin + 1), fmt::format("zipper {}", bin + 1));
  }
}

// The paper numbers its colors in order of first appearance, which holds under any renaming.
std::vector<Color> colors_by_appearance(const Kingdomino& game) {
  std::vector<Color> order;
  std::vector<bool> seen(game.color_names().size());
  for (const DominoRun& run : game.runs()) {
    for (const Color color : run.domino.colors) {
      if (!seen[color]) order.push_back(color);
      seen[color] = true;
    }
  }
  return order;
}

// Hundreds of colors cannot each have a hue, so each gadget has one, and the numbers do the rest.
void color_by_gadget(const Kingdomino& game, SequencePlan& plan) {
  const Frame& frame = plan.blueprint->frame;
  const std::vector<Color> own = colors_by_appearance(game);
  std::vector<LegendEntry> legend;
  const auto begin = [&](std::string text) { legend.push_back({{}, std::move(text)}); };
  const auto paint = [&](Color paper, Rgb fill, char key) {
    plan.swatches[own[paper]].fill = fill;
    plan.swatches[own[paper]].key = key;
    legend.back().swatches.push_back(own[paper]);
  };
  begin("guardians");
  for (const Color guard : gadgets::kGuards) {
    paint(guard, lightened(kSlate, guard % 2 == 0 ? 0.55 : 0.35), 'g');
  }
  begin("square");
  paint(gadgets::kSquare, {250, 246, 222}, '.');
  begin("contour");
  for (const Color color : {gadgets::kRing, gadgets::kClasp, gadgets::kDents}) {
    paint(color, lightened(kBlue, color == gadgets::kRing ? 0.1 : 0.35), '#');
  }
  for (int bin = 0; bin <= frame.bins; ++bin) paint(Frame::bin_roof(bin), lightened(kBlue, 0.1), '#');
  begin(fmt::format("guide, {} long", with_commas(frame.guide_length())));
  paint(gadgets::kGuideLow, lightened(kGreen, 0.3), '=');
  paint(gadgets::kGuideHigh, lightened(kGreen, 0.65), '=');
  begin(fmt::format("arms, {} long", with_commas(frame.arm_length())));
  for (int arm = 0; arm <= frame.bins; ++arm) {
    paint(Frame::arm_right(arm), lightened(kSky, 0.3), '|');
    paint(Frame::arm_left(arm), lightened(kSky, 0.62), '|');
  }
  begin("anchors");
  paint(frame.anchor(), {72, 76, 86}, 'A');
  begin("items");
  for (int item = 0; item < frame.items(); ++item) paint(frame.item(item), item_fill(item), item_key(item));
  begin("zippers");
  for (int bin = 0; bin < frame.bins; ++bin) paint(frame.zipper(bin), kPurple, 'z');
  plan.legend = std::move(legend);
}

void add_labeled_gadgets(const Kingdomino& game, const std::vector<std::string>& labels, SequencePlan& plan) {
  const std::int64_t stride = (game.domino_count() + kMostSteps - 1) / kMostSteps;
  NameTable names;
  std::int64_t played = 0;
  for (std::size_t run = 0; run < game.runs().size(); ++run) {
    const bool labeled = run < labels.size() && !labels[run].empty();
    const int gadget = labeled ? names.intern(labels[run]) : kNoGadget;
    for (const std::int64_t end = played + game.runs()[run].count; played < end;) {
      const std::int64_t first = played / stride * stride;
      const std::int64_t last = std::min(first + stride, game.domino_count());
      played = labeled ? end : std::min(end, last);
      const std::string title =
          stride == 1 ? fmt::format("Domino {}", last) : fmt::format("Dominoes {} to {}", first + 1, last);
      plan.stretches.push_back(
          {played, gadget, labeled ? labels[run] : title, labeled ? brief_name(labels[run]) : ""});
    }
  }
  for (const std::string& name : names.names()) plan.gadgets.push_back({name});
}

}  // namespace

Rgb item_fill(int position) {
  static constexpr std::array<Rgb, 4> kShades{{kOrange, {252, 240, 140}, {190, 80, 0}, {248, 205, 170}}};
  return kShades[position % 4];
}

char item_key(int position) { return static_cast<char>('a' + position % 4); }

SequencePlan plan_of(const Kingdomino& game, const Reduced* reduced, const std::vector<std::string>& labels) {
  SequencePlan plan{.swatches = swatches_for(game.color_names(), Glyph::square),
                    .blueprint = reduced != nullptr ? blueprint_of(*reduced) : recognize(game),
                    .size_factor = reduced != nullptr ? *reduced->size_factor : 1};
  if (plan.blueprint) {
    add_paper_gadgets(plan);
    color_by_gadget(game, plan);
  } else {
    add_labeled_gadgets(game, labels, plan);
  }
  const std::vector<LegendEntry> marks = legend_of_marks(game.color_names(), plan.swatches);
  plan.legend.insert(plan.legend.end(), marks.begin(), marks.end());
  return plan;
}

}  // namespace gadgetry::labeling
