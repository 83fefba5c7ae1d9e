#include <gadgetry/scenes/sequence_plan.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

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

constexpr std::size_t kMostPointers = 16;

/// Points at gadgets from two opposite margins, across as few cells as it can.
class Pointers {
 public:
  Pointers(Scene& scene, bool sideways) : scene_(scene), sideways_(sideways) {
    for (const Piece& piece : scene.panels.front().pieces) {
      for (const Tile& tile : piece.tiles()) {
        const Cell cell = turned(tile.at);
        auto& [low, high] = ends_.try_emplace(cell.y, cell.x, cell.x).first->second;
        low = std::min(low, cell.x);
        high = std::max(high, cell.x);
      }
    }
  }

  /// Only cells whose colors have one of the `keys` count, if any are given. Among equally good cells,
  /// `height` picks one, from 0 for the lowest to 1 for the highest.
  void add(const std::string& text, int first_gadget, int end_gadget, std::string_view keys, double height) {
    std::vector<std::pair<Cell, int>> best;
    std::pair<std::int64_t, bool> least;  // The cells to cross, and whether from the right.
    for (const Piece& piece : scene_.panels.front().pieces) {
      if (piece.gadget < first_gadget || piece.gadget >= end_gadget) continue;
      for (const Tile& tile : piece.tiles()) {
        if (!keys.empty() && keys.find(scene_.swatches[tile.swatch].key) == std::string_view::npos) continue;
        const Cell cell = turned(tile.at);
        const auto [low, high] = ends_.at(cell.y);
        // The left is worth a short detour, because the lengths of breaks are on the right.
        const auto cost = std::min(std::pair{std::int64_t{cell.x} - low, false},
                                   std::pair{std::int64_t{high} - cell.x + 3, true});
        if (!best.empty() && cost > least) continue;
        if (cost != least) best.clear();
        least = cost;
        best.emplace_back(Cell{cell.y, cell.x}, piece.gadget);
      }
    }
    if (best.empty()) return;
    std::sort(best.begin(), best.end());
    const auto [swapped, gadget] =
        best[static_cast<std::size_t>(height * static_cast<double>(best.size() - 1))];
    const Cell cell = turned({swapped.y, swapped.x});
    const Side side =
        sideways_ ? (least.second ? Side::above : Side::below) : (least.second ? Side::right : Side::left);
    scene_.panels.front().labels.push_back({text, {cell, cell}, side, Label::Style::pointer, gadget});
  }

 private:
  Cell turned(Cell cell) const { return sideways_ ? Cell{cell.y, cell.x} : cell; }

  Scene& scene_;
  bool sideways_;
  std::map<int, std::pair<int, int>> ends_;  // Of each row.
};

bool is_sideways(const Ends& arm) {
  if (arm.first == nullptr) return false;
  const Cell run = arm.last->halves[0].at - arm.first->halves[0].at;
  return std::abs(run.x) > std::abs(run.y);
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
  const bool upright = !is_sideways(one);
  const Side side =
      upright ? (run.y > 0 ? Side::above : Side::below) : (run.x > 0 ? Side::right : Side::left);
  const Bounds walls = Bounds{one.last->halves[1].at, one.last->halves[1].at}.with(other.last->halves[0].at);
  const Cell inward = upright ? Cell{1, 0} : Cell{0, 1};
  return {.span = {walls.low + inward, walls.high - inward}, .side = side, .style = Label::Style::bracket};
}

}  // namespace

void label_gadgets(Scene& scene) {
  if (scene.gadgets.empty()) return;
  Pointers pointers(scene, false);
  for (int gadget = 0; gadget < static_cast<int>(std::min(scene.gadgets.size(), kMostPointers)); ++gadget) {
    pointers.add(brief_name(scene.gadgets[gadget].name), gadget, gadget + 1, "", 0.5);
  }
}

std::vector<int> label_frame(const SequencePlan& plan, Kingdom& kingdom, Scene& scene) {
  const GadgetNumbers numbers{plan.blueprint->frame.bins};
  const int bins = numbers.bins;
  Panel& panel = scene.panels.front();
  std::vector<Ends> ends(plan.gadgets.size());
  for (const Piece& piece : panel.pieces) {
    if (piece.gadget == kNoGadget) continue;
    if (ends[piece.gadget].first == nullptr) ends[piece.gadget].first = &piece;
    ends[piece.gadget].last = &piece;
  }
  Pointers pointers(scene, is_sideways(ends[numbers.arm(0)]));
  pointers.add("guardians", GadgetNumbers::kGuardians, GadgetNumbers::kSquare, "g", 1);
  pointers.add("square", GadgetNumbers::kSquare, GadgetNumbers::kContour, "", 0.75);
  pointers.add("contour", GadgetNumbers::kContour, GadgetNumbers::kGuide, "#", 0.98);
  pointers.add("guide", GadgetNumbers::kGuide, numbers.arm(0), "", 0);
  pointers.add("arms", numbers.arm(0), numbers.anchor(0), "", 0.6);
  pointers.add("anchors", numbers.anchor(0), numbers.item(0), "A", 1);
  pointers.add("items", numbers.item(0), numbers.zipper(0), "abcd", 0.1);
  pointers.add("zippers", numbers.zipper(0), numbers.zipper(bins), "z", 0);

  // A bin's sizes are written in the order of its lanes on the page.
  std::vector<int> bin_of = bins_of_items(numbers, ends, kingdom);
  std::map<Cell, int> item_at;
  for (int item = 0; item < std::ssize(bin_of); ++item) {
    if (bin_of[item] >= 0) item_at[transformed(ends[numbers.item(item)].first->halves[0].at, 2)] = item;
  }
  std::vector<std::vector<std::string>> sizes(bins);
  for (const auto& [cell, item] : item_at) {
    const int bin = bin_of[item];
    const int gadget = numbers.item(item);
    Swatch& swatch = scene.swatches[ends[gadget].first->halves[1].swatch];
    swatch.fill = item_fill(bin + static_cast<int>(sizes[bin].size()));
    swatch.key = item_key(bin + static_cast<int>(sizes[bin].size()));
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
