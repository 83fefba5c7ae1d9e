#include <gadgetry/drawing/figure/parts.hpp>
#include <gadgetry/drawing/lettering.hpp>

#include <algorithm>
#include <cmath>

namespace gadgetry::drawing {
namespace {

constexpr double kLeastWidth = 28;  // In ems, for the captions of a small board.

// Text grows with the board, so that it stays readable when the whole figure is scaled to a page.
double em_for(const Scene& scene, const std::vector<Folding>& foldings) {
  double side = 0;
  for (const Folding& folding : foldings) {
    const double width = folding.columns.size();
    const double height = folding.rows.size();
    side = std::max(side, std::sqrt(width * height * static_cast<double>(foldings.size())));
  }
  const auto is_marked_dot = [](const Swatch& swatch) {
    return swatch.glyph == Glyph::disc && swatch.shows_mark;
  };
  const bool marks_matter = std::any_of(scene.swatches.begin(), scene.swatches.end(), is_marked_dot);
  return std::clamp(side / 29, 0.45, marks_matter ? 0.7 : side > 120 ? 2.5 : 1.1);
}

Block draw_panel(const Scene& scene, const Panel& panel, const Folding& folding, double em) {
  // The first layer holds the panel's place even where it is empty, and tells the page where that is.
  Block block{
      {.role = "board", .shapes = {strut({{}, {1.0 * folding.columns.size(), 1.0 * folding.rows.size()}})}}};
  const auto add = [&](Block part) { std::move(part.begin(), part.end(), std::back_inserter(block)); };
  add(with_strokes(draw_pieces(scene, panel, folding), scene, panel, folding, em));
  add(draw_margins(panel, folding, em));
  if (!panel.title.empty()) {
    const Point at{0, box_of(block).low.y - 0.9 * em};
    block.push_back({.texts = {{.text = panel.title, .at = at, .size = em, .color = kSlate, .bold = true}}});
  }
  return block;
}

// In rows of equal length, as many as bring the whole closest to a square.
Block arranged(std::vector<Block> panels, double em) {
  const Point gap{1.5 * em, 1.2 * em};
  Point largest;
  double widest_margin = 0;
  for (const Block& panel : panels) {
    const Box box = box_of(panel);
    largest = {std::max(largest.x, box.width() + gap.x), std::max(largest.y, box.height() + gap.y)};
    widest_margin = std::max(widest_margin, -box.low.x);
  }
  const auto count = static_cast<double>(panels.size());
  const double most_rows = std::ceil(count * largest.x / (kLeastWidth * em));
  const double rows =
      std::clamp(std::round(std::sqrt(count * largest.x / largest.y)), 1.0, std::min(count, most_rows));
  if (rows > 1) {
    // Boards that are above one another line up.
    const Box cell{{-widest_margin, 0}, {largest.x - gap.x - widest_margin, 0}};
    for (Block& panel : panels) panel.push_back({.shapes = {strut(cell)}});
  }
  return flowed(std::move(panels), std::ceil(count / rows) * largest.x, gap);
}

Block paragraph(const std::vector<std::string>& texts, double width, Text style) {
  Layer layer;
  for (const std::string& text : texts) {
    const double per_column = text_width(text) * style.size * 1.08 / std::max(terminal_width(text), 1);
    for (const std::string& line : wrapped(text, static_cast<int>(std::min(width / per_column, 140.0)))) {
      style.text = line;
      layer.texts.push_back(style);
      style.at.y += 1.3 * style.size;
    }
  }
  return {layer};
}

Figure lay_out_with(const Scene& scene, const std::vector<Folding>& foldings, bool captions, double em) {
  const bool has_breaks = std::ranges::any_of(foldings, [](const Folding& folding) {
    return !folding.rows.breaks().empty() || !folding.columns.breaks().empty();
  });
  std::vector<Block> panels;
  for (std::size_t i = 0; i < foldings.size(); ++i) {
    panels.push_back(draw_panel(scene, scene.panels[i], foldings[i], em));
  }
  Block boards = panels.empty() ? Block{} : arranged(std::move(panels), em);
  const double width = std::max(box_of(boards).width(), kLeastWidth * em);

  Block page;
  double y = 0;
  const auto add = [&](Block block) {
    const double height = box_of(block).height();
    if (height == 0) return;
    append(page, std::move(block), {0, y});
    y += height + 0.9 * em;
  };
  if (captions && scene.shows_title) add(paragraph({scene.title}, width, {.size = 1.1 * em, .bold = true}));
  add(std::move(boards));
  for (const Tray& tray : scene.trays) add(draw_tray(scene, tray, width, em));
  if (scene.shows_legend) add(draw_legend(scene, has_breaks, width, em));
  if (captions) add(paragraph(scene.notes, width, {.size = 0.9 * em}));

  const Box box = box_of(page);
  return {scene.title,
          em,
          {box.low + Point{-em, -em}, box.high + Point{em, em}},
          symbols_for(scene),
          std::move(page)};
}

}  // namespace

Figure lay_out(const Scene& scene, bool captions, std::optional<double> width) {
  constexpr double kSmallestType = 6;  // Points.
  constexpr double kMostGrowth = 2.5;  // Past this the labels would leave no room for the board.
  std::vector<Folding> foldings;
  for (const Panel& panel : scene.panels) foldings.push_back(fold(scene, panel));
  Figure figure = lay_out_with(scene, foldings, captions, em_for(scene, foldings));
  if (const double growth = width ? kSmallestType / (*width / figure.box.width() * figure.em) : 1; growth > 1)
    figure = lay_out_with(scene, foldings, captions, figure.em * std::min(growth, kMostGrowth));
  figure.width = width;
  return figure;
}

}  // namespace gadgetry::drawing
