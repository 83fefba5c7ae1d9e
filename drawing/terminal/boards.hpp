#pragma once  // Internal: may change in any release.

#include <gadgetry/drawing/render.hpp>
#include <gadgetry/drawing/terminal/canvas.hpp>

#include <algorithm>

namespace gadgetry::drawing {

inline constexpr int kFewestColumns = 20;
inline constexpr std::int64_t kMostCharacters = 5'000'000;

/// Fits a scene's panels to the screen.
class Boards {
 public:
  Boards(const Scene& scene, const Screen& screen) : scene_(scene), screen_(screen) {
    for (const Panel& panel : scene.panels) foldings_.push_back(fold(scene, panel));
  }

  std::int64_t characters(Detail detail) const {
    std::int64_t total = 0;
    for (const Folding& folding : foldings_) {
      const auto [columns, rows] = extent_of(scene_, folding, detail, screen_.color);
      total += std::min(columns, kMostCharacters + 1) * std::min(rows, kMostCharacters + 1);
    }
    return total;
  }

  Canvas draw(Detail detail) const {
    std::vector<Canvas> parts;
    for (std::size_t i = 0; i < foldings_.size(); ++i) {
      Canvas& part = parts.emplace_back();
      part.write(0, 0, scene_.panels[i].title);
      add_below(part, draw_board(scene_, scene_.panels[i], foldings_[i], detail, screen_.color));
    }
    return flowed(parts, screen_.columns, 1);
  }

  /// A single long and narrow board may be cut into strips.
  std::optional<Canvas> fit(Detail detail, int rows) const {
    if (characters(detail) > std::min(std::int64_t{rows} * screen_.columns, kMostCharacters)) {
      return std::nullopt;
    }
    const auto fits = [&](const Canvas& canvas) {
      return canvas.width() <= screen_.columns && canvas.height() <= rows;
    };
    Canvas whole = draw(detail);
    if (fits(whole)) return whole;
    if (foldings_.size() != 1 || detail.kind != Detail::Kind::marks) return std::nullopt;
    const int columns = foldings_.front().columns.size();
    const int lines = foldings_.front().rows.size();
    if (std::max(columns, lines) / 5 < std::min(columns, lines)) return std::nullopt;
    const auto pitch = static_cast<int>(characters(detail) / columns / lines);
    const Cell strip =
        columns > lines ? Cell{screen_.columns / pitch * pitch, whole.height()} : Cell{whole.width(), rows};
    std::vector<Canvas> strips;
    for (int y = 0; y < whole.height(); y += strip.y) {
      for (int x = 0; x < whole.width(); x += strip.x) strips.push_back(whole.slice(x, y, strip.x, strip.y));
    }
    Canvas cut = flowed(strips, screen_.columns, 1);
    if (!fits(cut)) return std::nullopt;
    add_text(cut,
             columns > lines ? "Each strip continues the one above it."
                             : "Each strip goes under the one to its left.",
             screen_.columns);
    return cut;
  }

  /// The smallest blocks with which the boards fit. The two sides shrink separately, to fill the screen.
  Detail overview(int rows) const {
    std::int64_t width = 1;
    std::int64_t height = 1;
    for (const Folding& folding : foldings_) {
      width = std::max<std::int64_t>(width, folding.columns.size());
      height = std::max<std::int64_t>(height, folding.rows.size());
    }
    const auto has_labels = [](const Panel& panel) { return !panel.labels.empty(); };
    const int margin =
        std::any_of(scene_.panels.begin(), scene_.panels.end(), has_labels) ? kWidestOverviewLabel + 1 : 0;
    const auto count = static_cast<int>(foldings_.size());
    std::optional<Cell> best;
    for (int abreast = 1; abreast <= std::clamp(count, 1, screen_.columns / kFewestColumns); ++abreast) {
      const int stacked = std::max((count + abreast - 1) / abreast, 1);
      const int across = std::max((screen_.columns + 3) / abreast - 3 - margin, 1);
      const int down = std::max((rows + 1) / stacked - (count > 1 ? 2 : 1), 1) * (screen_.color ? 2 : 1);
      const Cell block{static_cast<int>((width + across - 1) / across),
                       static_cast<int>((height + down - 1) / down)};
      if (!best || std::max(block.x, block.y) < std::max(best->x, best->y)) best = block;
    }
    // If only the labels were in the way, it is still an overview, which leaves most of them out.
    return {Detail::Kind::keys, *best == Cell{1, 1} ? Cell{1, 2} : *best};
  }

 private:
  const Scene& scene_;
  Screen screen_;
  std::vector<Folding> foldings_;
};

}  // namespace gadgetry::drawing
