#include <gadgetry/drawing/figure/parts.hpp>
#include <gadgetry/drawing/lettering.hpp>
#include <gadgetry/support/text.hpp>

#include <algorithm>

namespace gadgetry::drawing {
namespace {

constexpr std::size_t kMostTrayEntries = 300;
constexpr std::size_t kMostLegendEntries = 40;
constexpr std::size_t kMostSamples = 4;

// Entries of one width line up in columns.
Block in_columns(std::vector<Block> entries, double width, double em) {
  double widest = 0;
  for (const Block& entry : entries) widest = std::max(widest, box_of(entry).high.x);
  const double half = std::max(0.5, 0.6 * em);
  for (Block& entry : entries) entry.push_back({.shapes = {strut({{0, 0.5 - half}, {widest, 0.5 + half}})}});
  return flowed(std::move(entries), width, {em, 0.3 * em});
}

Block words(const std::string& text, double x, double em, int gadget = kNoGadget) {
  return {{.role = "label", .gadget = gadget, .texts = {{text, {x, 0.5}, 0.9 * em}}}};
}

Block tray_entry(const Scene& scene, const Tray::Entry& entry, double em) {
  Block block;
  double x = 0;
  const auto add = [&](Block part) {
    const Box box = box_of(part);
    append(block, std::move(part), {x, box.low.y});
    x += box.width() + 0.35 * em;
  };
  for (const auto& [domino, count] : entry.runs) {
    const Piece piece{.kind = Piece::Kind::domino,
                      .halves = {{{{0, 0}, domino.colors[0], domino.crowns[0]},
                                  {{1, 0}, domino.colors[1], domino.crowns[1]}}}};
    const Panel alone{.pieces = {piece}};
    Block drawn = draw_pieces(scene, alone, fold(scene, alone));
    drawn.front().gadget = entry.gadget;
    add(std::move(drawn));
    if (count > 1) add(words("× " + with_commas(count), 0, em, entry.gadget));
  }
  if (!entry.label.empty()) {
    x += 0.3 * em;
    Block label = words(entry.label, 0, em, entry.gadget);
    label.front().texts.front().color = kSlate;
    add(std::move(label));
  }
  for (Layer& layer : block) {
    layer.role = "tray";
    layer.step = entry.step;
  }
  return block;
}

Block legend_entry(const Scene& scene, const LegendEntry& entry, double em) {
  Layer samples;
  double x = 0;
  std::vector<int> shades;
  for (const int color : entry.swatches) {
    const auto is_like = [&](int other) { return scene.swatches[other].fill == scene.swatches[color].fill; };
    if (shades.size() < kMostSamples && std::none_of(shades.begin(), shades.end(), is_like)) {
      shades.push_back(color);
    }
  }
  for (const int color : shades) {
    const Swatch& swatch = scene.swatches[color];
    if (swatch.glyph != Glyph::square) {
      samples.stamps.push_back({dot_symbol(color, false), {x + 0.5, 0.5}});
      x += 1;
      continue;
    }
    // The colors of a gadget share one sample.
    const double width = 1.0 / static_cast<double>(shades.size());
    samples.shapes.push_back({.paths = {rectangle({x, 0}, {x + width, 1})}, .fill = swatch.fill});
    if (entry.swatches.size() == 1) samples.texts.push_back(mark_of(swatch, false, {0.5, 0.5}, 0.58, 0.82));
    x += width;
  }
  if (samples.stamps.empty()) {
    samples.shapes.push_back(
        {.paths = {{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}}, .stroke = kInk, .width = 0.05});
  }
  Block block = words(entry.text, x + 0.4 * em, em);
  block.push_back(std::move(samples));
  return block;
}

template <class Test>
bool any_piece(const Scene& scene, Test test) {
  return std::any_of(scene.panels.begin(), scene.panels.end(), [&](const Panel& panel) {
    return std::any_of(panel.pieces.begin(), panel.pieces.end(), test);
  });
}

Block more_of(std::size_t total, std::size_t shown, double em) {
  return words("and " + with_commas(static_cast<std::int64_t>(total - shown)) + " more", 0, em);
}

}  // namespace

Block draw_tray(const Scene& scene, const Tray& tray, double width, double em) {
  std::vector<Block> entries;
  for (std::size_t i = 0; i < std::min(tray.entries.size(), kMostTrayEntries); ++i) {
    entries.push_back(tray_entry(scene, tray.entries[i], em));
  }
  if (tray.entries.size() > entries.size()) {
    const int step = tray.entries.back().step;
    entries.push_back(more_of(tray.entries.size(), entries.size(), em));
    entries.back().front().step = step;
  }
  Block block = in_columns(std::move(entries), width, em);
  block.push_back({.role = "tray",
                   .step = tray.entries.front().step,
                   .texts = {{.text = tray.title, .at = {0, -em}, .size = em, .bold = true}}});
  return block;
}

Block draw_legend(const Scene& scene, bool has_breaks, double width, double em) {
  std::vector<Block> entries;
  for (std::size_t i = 0; i < std::min(scene.legend.size(), kMostLegendEntries); ++i) {
    entries.push_back(legend_entry(scene, scene.legend[i], em));
  }
  if (scene.legend.size() > entries.size()) {
    entries.push_back(more_of(scene.legend.size(), entries.size(), em));
  }
  const auto add = [&](Layer sample, const std::string& text) {
    entries.push_back(words(text, 1 + 0.4 * em, em));
    entries.back().push_back(std::move(sample));
  };
  if (any_piece(scene, [](const Piece& piece) { return piece.kind == Piece::Kind::tower; })) {
    add({.stamps = {{kTowerSymbol, {0.5, 0.5}}}}, "tower");
  }
  if (any_piece(scene, [](const Piece& piece) {
        return piece.halves[0].crowns > 0 || piece.halves[1].crowns > 0;
      })) {
    add({.stamps = {{kDarkCrown, {0.5, 0.5}}}}, "crown");
  }
  if (any_piece(scene, [](const Piece& piece) { return piece.number > 0; })) {
    Layer badge;
    add_order_badge(badge, 1, {0.5, 0.5});
    add(std::move(badge), "order of play");
  }
  if (has_breaks) add({.shapes = {break_mark({}, {1, 0}, 1)}}, "+n lines left out");
  return in_columns(std::move(entries), width, em);
}

}  // namespace gadgetry::drawing
