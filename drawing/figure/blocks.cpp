#include <gadgetry/drawing/figure/parts.hpp>
#include <gadgetry/drawing/lettering.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace gadgetry::drawing {
namespace {

Box box_of(const Text& text) {
  const double length = text_width(text.text) * text.size * (text.bold ? 1.08 : 1);
  const double before = text.anchor == Anchor::start    ? 0
                        : text.anchor == Anchor::middle ? length / 2
                                                        : length;
  const double half = text.size * 0.6;
  if (text.upward) return {text.at + Point{-half, before - length}, text.at + Point{half, before}};
  return {text.at + Point{-before, -half}, text.at + Point{length - before, half}};
}

}  // namespace

Box box_of(const Block& block) {
  std::optional<Box> box;
  for (const Layer& layer : block) {
    const auto include = [&](Point center, double radius) {
      const Point low = layer.origin + center + Point{-radius, -radius};
      const Point high = layer.origin + center + Point{radius, radius};
      if (!box) box = {low, high};
      box = {{std::min(box->low.x, low.x), std::min(box->low.y, low.y)},
             {std::max(box->high.x, high.x), std::max(box->high.y, high.y)}};
    };
    for (const Shape& shape : layer.shapes) {
      for (const Path& path : shape.paths) {
        for (const Point point : path) include(point, 0);
      }
      for (const Circle& circle : shape.circles) include(circle.center, circle.radius);
    }
    for (const Stamp& stamp : layer.stamps) include(stamp.at, stamp.symbol < kTowerSymbol ? 0.15 : 0.5);
    for (const Text& text : layer.texts) {
      const auto [low, high] = box_of(text);
      include(low, 0);
      include(high, 0);
    }
  }
  return box.value_or(Box{});
}

void append(Block& whole, Block part, Point corner) {
  const Point low = box_of(part).low;
  for (Layer& layer : part) {
    layer.origin = layer.origin + corner + Point{-low.x, -low.y};
    whole.push_back(std::move(layer));
  }
}

Block flowed(std::vector<Block> blocks, double width, Point gap) {
  Block whole;
  Point next;
  double bottom = 0;
  for (Block& block : blocks) {
    const Box box = box_of(block);
    if (next.x > 0 && next.x + box.width() > width) next = {0, bottom + gap.y};
    append(whole, std::move(block), next);
    bottom = std::max(bottom, next.y + box.height());
    next.x += box.width() + gap.x;
  }
  return whole;
}

Shape strut(const Box& box) { return {.paths = {{box.low, box.high}}}; }

Path rectangle(Point low, Point high) { return {low, {high.x, low.y}, high, {low.x, high.y}}; }

std::string decimal(double number) {
  std::string digits = fmt::format("{:.2f}", number);
  digits.erase(digits.find_last_not_of('0') + 1);
  if (digits.back() == '.') digits.pop_back();
  return digits == "-0" ? "0" : digits;
}

}  // namespace gadgetry::drawing
