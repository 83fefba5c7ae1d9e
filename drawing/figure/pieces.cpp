// Cells of one color merge into rectangles and domino borders into long lines, so that a large tiling
// makes a small file.

#include <gadgetry/drawing/figure/parts.hpp>

#include <algorithm>
#include <map>
#include <tuple>

namespace gadgetry::drawing {
namespace {

constexpr std::size_t kMostPiecesAllMarked = 150;
constexpr int kMostRepeatedMarks = 1500;
constexpr int kLinesBetweenMarks = 24;

Point corner_of(Cell slot) { return {static_cast<double>(slot.x), static_cast<double>(slot.y)}; }

/// A side of a cell: the grid line that it lies on, and how far along.
struct Edge {
  bool upright = false;
  int line = 0;
  int along = 0;
  auto operator<=>(const Edge&) const = default;  // NOLINT(modernize-use-nullptr): there is no pointer here.
};

Edge edge_toward(Cell slot, Cell step) {
  if (step.x != 0) return {true, slot.x + std::max(step.x, 0), slot.y};
  return {false, slot.y + std::max(step.y, 0), slot.x};
}

std::vector<Path> joined_lines(const std::vector<Edge>& sorted) {
  std::vector<Path> lines;
  const auto point = [](Edge edge, int past) {
    return corner_of(edge.upright ? Cell{edge.line, edge.along + past} : Cell{edge.along + past, edge.line});
  };
  for (std::size_t i = 0; i < sorted.size(); ++i) {
    const Edge edge = sorted[i];
    if (i == 0 || sorted[i - 1] != Edge{edge.upright, edge.line, edge.along - 1}) {
      lines.push_back({point(edge, 0), {}});
    }
    lines.back().back() = point(edge, 1);
  }
  return lines;
}

std::vector<Path> joined_rectangles(std::vector<Cell> slots) {
  std::sort(slots.begin(), slots.end());
  std::vector<Path> rectangles;
  std::map<std::pair<int, int>, std::size_t> latest;  // By top and bottom.
  for (std::size_t first = 0, last = 0; first < slots.size(); first = ++last) {
    while (last + 1 < slots.size() && slots[last + 1] == slots[last] + Cell{0, 1}) ++last;
    const Point low = corner_of(slots[first]);
    const Point high = corner_of(slots[last] + Cell{1, 1});
    const auto [entry, is_new] = latest.try_emplace({slots[first].y, slots[last].y});
    if (!is_new && rectangles[entry->second][2].x == low.x) {
      rectangles[entry->second] = rectangle(rectangles[entry->second][0], high);
    } else {
      entry->second = rectangles.size();
      rectangles.push_back(rectangle(low, high));
    }
  }
  return rectangles;
}

class LayerBuilder {
 public:
  LayerBuilder(const Scene& scene, const Folding& folding, const Piece& first)
      : scene_(&scene),
        folding_(&folding),
        faded_(first.faded),
        layer_{.role = "pieces", .gadget = first.gadget, .step = first.step} {}

  void add(const Piece& piece, const Tile& tile, Cell slot, bool marked) {
    const Point center = corner_of(slot) + Point{0.5, 0.5};
    if (piece.kind == Piece::Kind::dot || piece.kind == Piece::Kind::tower) {
      const bool is_dot = piece.kind == Piece::Kind::dot;
      layer_.stamps.push_back({is_dot ? dot_symbol(tile.swatch, faded_) : kTowerSymbol, center});
      return;
    }
    slots_[tile.swatch].push_back(slot);
    for (const Cell step : kSteps) {
      const Cell beside = tile.at + step;
      const bool inner = beside == piece.tiles().front().at || beside == piece.tiles().back().at;
      if (!inner && folding_->place(beside)) edges_.push_back(edge_toward(slot, {step.x, -step.y}));
    }
    if (piece.number > 0 && !faded_ && tile.at == std::min(piece.halves[0].at, piece.halves[1].at))
      numbers_.emplace_back(piece.number, center + Point{-0.28, 0.28});
    const Swatch& swatch = scene_->swatches[tile.swatch];
    if (tile.crowns > 0) {
      add_crowns(tile.crowns, center + Point{0, -0.25}, ink_on(fill_of(swatch, faded_)));
      layer_.texts.push_back(mark_of(swatch, faded_, center + Point{0, 0.19}, 0.52, 0.82));
    } else if (marked) {
      layer_.texts.push_back(mark_of(swatch, faded_, center, 0.58, 0.82));
    }
  }

  Layer finish() && {
    for (auto& [swatch, slots] : slots_) {
      layer_.shapes.push_back(
          {.paths = joined_rectangles(std::move(slots)), .fill = fill_of(scene_->swatches[swatch], faded_)});
    }
    // A side that two pieces share is a thin border; one that only one has is the gadget's outline.
    std::sort(edges_.begin(), edges_.end());
    std::vector<Edge> shared;
    std::vector<Edge> outline;
    for (std::size_t i = 0; i < edges_.size(); ++i) {
      const bool twice = i + 1 < edges_.size() && edges_[i + 1] == edges_[i];
      (twice ? shared : outline).push_back(edges_[i]);
      if (twice) ++i;
    }
    const bool in_gadget = layer_.gadget != kNoGadget;
    add_lines(shared, kInk, in_gadget ? 0.03 : 0.07);
    add_lines(outline, kInk, in_gadget && !faded_ ? 0.11 : 0.07);
    for (const auto& [number, at] : numbers_) add_order_badge(layer_, number, at);
    return std::move(layer_);
  }

 private:
  void add_lines(const std::vector<Edge>& edges, Rgb color, double width) {
    if (edges.empty()) return;
    layer_.shapes.push_back({.paths = joined_lines(edges), .stroke = faded_ ? kMist : color, .width = width});
  }

  void add_crowns(int crowns, Point center, Rgb ink) {
    const int symbol = ink == kWhite ? kLightCrown : kDarkCrown;
    if (crowns > 2) {
      const std::string count = std::to_string(crowns);
      const double size = std::min(0.36, 0.8 / static_cast<double>(count.size()));
      layer_.stamps.push_back({symbol, center + Point{-0.22, 0}});
      layer_.texts.push_back({count, center, size, Anchor::start, ink});
      return;
    }

    for (int i = 0; i < crowns; ++i) {
      layer_.stamps.push_back({symbol, center + Point{0.42 * (i - (crowns - 1) / 2.0), 0}});
    }
  }

  const Scene* scene_;
  const Folding* folding_;
  bool faded_;
  Layer layer_;
  std::map<int, std::vector<Cell>> slots_;
  std::vector<Edge> edges_;
  std::vector<std::pair<int, Point>> numbers_;
};

// A long run shows its color again after each break, or at intervals where it has none.
bool repeats_mark(const Folding& folding, Cell cell) {
  if (!folding.place(cell + Cell{0, 1}) || !folding.place(cell + Cell{-1, 0})) return true;
  const auto at_interval = [](const Axis& axis, int line) {
    return axis.breaks().empty() && axis.size() > 4 * kLinesBetweenMarks && line % kLinesBetweenMarks == 0;
  };
  const bool tall = folding.rows.size() >= folding.columns.size();
  return tall ? at_interval(folding.rows, cell.y) : at_interval(folding.columns, cell.x);
}

}  // namespace

void add_order_badge(Layer& layer, int number, Point at) {
  layer.shapes.push_back({.circles = {{at, 0.18}}, .fill = kWhite, .stroke = kInk, .width = 0.02});
  layer.texts.push_back({std::to_string(number), at, number < 10 ? 0.28 : 0.24, Anchor::middle});
}

Block draw_pieces(const Scene& scene, const Panel& panel, const Folding& folding) {
  const auto for_each_tile = [&](const auto& visit) {
    for (const Piece& piece : panel.pieces) {
      for (const Tile& tile : piece.tiles()) {
        if (const auto slot = folding.place(tile.at)) visit(piece, tile, *slot);
      }
    }
  };
  int repeated_marks = 0;
  for_each_tile([&](const Piece& piece, const Tile& tile, Cell) {
    if (piece.repeats && repeats_mark(folding, tile.at)) ++repeated_marks;
  });

  // Faded layers sort first, so that they lie underneath.
  std::map<std::tuple<bool, int, int>, LayerBuilder> builders;
  for_each_tile([&](const Piece& piece, const Tile& tile, Cell slot) {
    const bool marked = !piece.repeats || panel.pieces.size() <= kMostPiecesAllMarked ||
                        (repeated_marks <= kMostRepeatedMarks && repeats_mark(folding, tile.at));
    builders.try_emplace({!piece.faded, piece.step, piece.gadget}, scene, folding, piece)
        .first->second.add(piece, tile, slot, marked);
  });
  Block block;
  for (auto& [key, builder] : builders) block.push_back(std::move(builder).finish());
  return block;
}

}  // namespace gadgetry::drawing
