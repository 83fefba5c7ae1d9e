#include <gadgetry/reproduce/sketch.hpp>

namespace gadgetry::reproduce {

std::vector<std::string> lines_of(const Sketch& sketch) {
  if (sketch.empty()) return {};
  Bounds bounds{sketch.begin()->first, sketch.begin()->first};
  for (const auto& [cell, mark] : sketch) bounds = bounds.with(cell);
  std::vector<std::string> lines;
  for (int y = bounds.high.y; y >= bounds.low.y; --y) {
    std::string& line = lines.emplace_back(" ");
    for (int x = bounds.low.x; x <= bounds.high.x; ++x) {
      const auto marked = sketch.find({x, y});
      line += {' ', marked == sketch.end() ? '.' : marked->second};
    }
  }
  return lines;
}

}  // namespace gadgetry::reproduce
