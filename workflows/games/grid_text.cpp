#include <gadgetry/drawing/lettering.hpp>
#include <gadgetry/workflows/games/games.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <vector>

namespace gadgetry::games {

std::string grid_text(const Bounds& bounds, const std::function<std::string(Cell)>& text_at) {
  std::vector<std::vector<std::string>> rows;
  for (int y = bounds.high.y; y >= bounds.low.y; --y) {
    rows.push_back({fmt::format("y={}", y)});
    for (int x = bounds.low.x; x <= bounds.high.x; ++x) rows.back().push_back(text_at({x, y}));
  }
  rows.push_back({"x="});
  for (int x = bounds.low.x; x <= bounds.high.x; ++x) rows.back().push_back(std::to_string(x));

  std::vector<int> widths(rows.back().size());
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], drawing::terminal_width(row[i]));
  }
  std::string text;
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i)
      text.append(widths[i] - drawing::terminal_width(row[i]) + (i == 0 ? 0 : 1), ' ').append(row[i]);
    text += '\n';
  }
  return text;
}

}  // namespace gadgetry::games
