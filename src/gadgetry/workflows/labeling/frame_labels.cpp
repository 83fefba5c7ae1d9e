#include <gadgetry/support/text.hpp>
#include <gadgetry/workflows/labeling/sequence_plan.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <map>

namespace gadgetry::labeling {
namespace {

using namespace drawing;

struct Ends {
  const Piece* first = nullptr;
  const Piece* last = nullptr;
};

// The pointer goes to the gadgets' leftmost column, at this share of its height.
void point_at(Panel& panel, const std::string& text, int first_gadget, int end_gadget, double height) {
  std::vector<std::pair<Cell, int>> leftmost;
  for (const Piece& piece : panel.pieces) {
    if (piece.gadget < first_gadget || piece.gadget >= end_gadget) continue;
    for (const Tile& tile : piece.tiles()) {
      if (!leftmost.empty() && tile.at.x < leftmost.front().first.x) leftmost.clear();
      if (leftmost.empty() || tile.at.x == leftmost.front().first.x)
        leftmost.emplace_back(tile.at, piece.gadget);
    }
  }
  if (leftmost.empty()) return;
  std::sort(leftmost.begin(), leftmost.end());
  const auto [cell, gadget] =
      leftmost[static_cast<std::size_t>(height * static_cast<double>(leftmost.size() - 1))];
  panel.labels.push_back({text, {cell, cell}, Side::left, Label::Style::pointer, gadget});
}

// As in extract: an item is in the bin whose anchor shares its region of the anchor color.
std::vector<int> bins_of_items(const GadgetNumbers& numbers, const std::vector<Ends>& ends,
                               Kingdom& kingdom) {
  std::map<std::uint32_t, int> bin_of_region;
  for (int bin = 0; bin < numbers.bins; ++bin) {
    for (const Piece* anchor : {ends[numbers.anchor(bin)].first, ends[numbers.anchor(bin)].last}) {
      if (anchor != nullptr) bin_of_region.emplace(kingdom.region_at(anchor->halves[1].at), bin);
    }
  }
  std::vector<int> bin_of(4 * static_cast<std::size_t>(numbers.bins), -1);
  for (int item = 0; item < std::ssize(bin_of); ++item) {
    const Piece* head = ends[numbers.item(item)].first;
    if (head == nullptr) continue;
    const auto found = bin_of_region.find(kingdom.region_at(head->halves[0].at));
    if (found != bin_of_region.end()) bin_of[item] = found->second;
  }
  return bin_of;
}

/// At the open end of the bin between these arms, whichever way they point.
Label bin_label(const Ends& one, const Ends& other) {
  const Cell run = one.last->halves[0].at - one.first->halves[0].at;
  const bool upright = std::abs(run.y) >= std::abs(run.x);
  const Side side =
      upright ? (run.y > 0 ? Side::above : Side::below) : (run.x > 0 ? Side::right : Side::left);
  const Bounds walls = Bounds{one.last->halves[1].at, one.last->halves[1].at}.with(other.last->halves[0].at);
  const Cell inward = upright ? Cell{1, 0} : Cell{0, 1};
  return {.span = {walls.low + inward, walls.high - inward}, .side = side, .style = Label::Style::bracket};
}

}  // namespace

std::vector<int> label_frame(const SequencePlan& plan, Kingdom& kingdom, Scene& scene) {
  const GadgetNumbers numbers{plan.blueprint->frame.bins};
  const int bins = numbers.bins;
  Panel& panel = scene.panels.front();
  point_at(panel, "guardians", GadgetNumbers::kGuardians, GadgetNumbers::kSquare, 0);
  point_at(panel, "square", GadgetNumbers::kSquare, GadgetNumbers::kContour, 0.9);
  point_at(panel, "contour", GadgetNumbers::kContour, GadgetNumbers::kGuide, 1);
  point_at(panel, "guide", GadgetNumbers::kGuide, numbers.arm(0), 0);
  point_at(panel, "arms", numbers.arm(0), numbers.anchor(0), 0.6);
  point_at(panel, "anchors", numbers.anchor(0), numbers.item(0), 1);
  point_at(panel, "items", numbers.item(0), numbers.zipper(0), 0.25);
  point_at(panel, "zippers", numbers.zipper(0), numbers.zipper(bins), 0);

  std::vector<Ends> ends(plan.gadgets.size());
  for (const Piece& piece : panel.pieces) {
    if (piece.gadget == kNoGadget) continue;
    if (ends[piece.gadget].first == nullptr) ends[piece.gadget].first = &piece;
    ends[piece.gadget].last = &piece;
  }
  std::vector<int> bin_of = bins_of_items(numbers, ends, kingdom);
  std::vector<std::vector<std::string>> sizes(bins);
  for (int item = 0; item < std::ssize(bin_of); ++item) {
    const int bin = bin_of[item];
    if (bin < 0) continue;
    const int gadget = numbers.item(item);
    scene.swatches[ends[gadget].first->halves[1].swatch].fill =
        item_fill(static_cast<int>(sizes[bin].size()));
    scene.gadgets[gadget].groups.push_back(numbered("bin", bin));
    sizes[bin].push_back(std::to_string(plan.blueprint->item_cells[item] / plan.size_factor));
  }
  for (int bin = 0; bin < bins; ++bin) {
    const Ends& one = ends[numbers.arm(bin)];
    const Ends& other = ends[numbers.arm(bin + 1)];
    if (one.first == nullptr || other.first == nullptr) continue;
    Label label = bin_label(one, other);
    label.text = fmt::format("bin {}\n{}", bin + 1, joined(sizes[bin], "+"));
    label.gadget = numbers.zipper(bin);
    panel.labels.push_back(std::move(label));
  }
  return bin_of;
}

}  // namespace gadgetry::labeling
