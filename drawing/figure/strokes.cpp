#include <gadgetry/drawing/figure/parts.hpp>

#include <algorithm>

namespace gadgetry::drawing {
namespace {

Path centers_of(const Stroke& stroke, const Folding& folding) {
  Path centers;
  for (const Cell cell : stroke.cells) {
    const Cell slot = folding.place_nearest(cell);
    centers.push_back({slot.x + 0.5, slot.y + 0.5});
  }
  return centers;
}

Path corners_of(const Path& path) {
  Path corners;
  for (std::size_t i = 0; i < path.size(); ++i) {
    const bool straight = i > 0 && i + 1 < path.size() && path[i - 1] + path[i + 1] == path[i] + path[i];
    if (!straight) corners.push_back(path[i]);
  }
  return corners;
}

// A white edge keeps the line clear of dark dots, in gray print too.
void add_line(Layer& layer, const std::vector<Path>& paths, Rgb color, double width, bool dashed = false) {
  layer.shapes.push_back({.paths = paths, .stroke = kWhite, .width = width + 0.12});
  layer.shapes.push_back({.paths = paths, .stroke = color, .width = width, .dashed = dashed});
}

// The frame round it grows with the text, so that it stands out on a large board.
Layer rejection(const Stroke& stroke, const Path& centers, double em) {
  Layer layer{.role = "fault", .step = stroke.step};
  std::vector<Path> crosses;
  Box box{centers.front(), centers.front()};
  for (const Point center : centers) {
    for (const double slope : {-0.28, 0.28}) {
      crosses.push_back({center + Point{-0.28, -slope}, center + Point{0.28, slope}});
    }
    box = {{std::min(box.low.x, center.x), std::min(box.low.y, center.y)},
           {std::max(box.high.x, center.x), std::max(box.high.y, center.y)}};
  }
  add_line(layer, {centers}, kVermilion, 0.06, true);
  add_line(layer, crosses, kVermilion, 0.12);
  const double margin = std::max(0.6, 1.2 * em);
  Path frame = rectangle(box.low + Point{-margin, -margin}, box.high + Point{margin, margin});
  frame.push_back(frame.front());
  add_line(layer, {frame}, kVermilion, 0.18 * em);
  return layer;
}

}  // namespace

Block with_strokes(Block pieces, const Scene& scene, const Panel& panel, const Folding& folding, double em) {
  // A line would hide the dots' marks, so there it goes underneath, and rings the dots that it takes.
  const bool underneath = !scene.swatches.empty() && scene.swatches.front().shows_mark;
  Layer under{.role = "moves"};
  Layer over{.role = "moves"};
  for (const Stroke& stroke : panel.strokes) {
    const Path centers = centers_of(stroke, folding);
    if (centers.empty()) continue;
    if (stroke.rejected) {
      pieces.push_back(rejection(stroke, centers, em));
    } else if (underneath) {
      under.shapes.push_back({.paths = {corners_of(centers)}, .stroke = kInk, .width = 0.3});
      Shape& rings = under.shapes.emplace_back(Shape{.fill = kInk});
      for (const Point center : centers) rings.circles.push_back({center, 0.485});
    } else {
      add_line(over, {corners_of(centers)}, kInk, 0.15);
    }
    if (stroke.label.empty()) continue;
    const Point badge = centers.front() + Point{-0.4, -0.4};
    const double size = std::min(0.36, 0.7 / static_cast<double>(stroke.label.size()));
    over.shapes.push_back({.circles = {{badge, 0.26}}, .fill = kInk});
    over.texts.push_back({stroke.label, badge, size, Anchor::middle, kWhite});
  }
  pieces.insert(pieces.begin(), std::move(under));
  pieces.push_back(std::move(over));
  return pieces;
}

}  // namespace gadgetry::drawing
