#include <gadgetry/drawing/lettering.hpp>
#include <gadgetry/drawing/render.hpp>
#include <gadgetry/drawing/terminal/boards.hpp>
#include <gadgetry/support/errors.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace gadgetry::drawing {
namespace {

constexpr int kFewestBoardRows = 12;
constexpr int kMostListLines = 4;

/// Entries in a few lines, and how many did not fit.
Canvas list_of(const std::vector<Canvas>& entries, std::size_t total, const Screen& screen) {
  std::vector<Canvas> shown;
  int lines = 1;
  int used = 0;
  for (const Canvas& entry : entries) {
    if (used > 0 && used + entry.width() > screen.columns) {
      used = 0;
      if (++lines > kMostListLines && !screen.scrolls) break;
    }
    used += entry.width() + 3;
    shown.push_back(entry.slice(0, 0, screen.columns, 1));
  }
  if (shown.size() < total) {
    const auto left_out = static_cast<std::int64_t>(total - shown.size());
    shown.emplace_back().write(0, 0, fmt::format("and {} more", with_commas(left_out)));
  }
  return flowed(shown, screen.columns, 0);
}

Canvas draw_tray(const Scene& scene, const Tray& tray, const Screen& screen) {
  std::vector<Canvas> entries(1);
  entries.front().write(0, 0, tray.title + ":");
  for (const Tray::Entry& entry : tray.entries) {
    if (!screen.scrolls && std::ssize(entries) > kMostListLines * screen.columns) break;
    Canvas& line = entries.emplace_back();
    if (!entry.label.empty()) line.write(0, 0, entry.label + " ");
    for (const auto& [domino, count] : entry.runs) {
      for (const int half : {0, 1}) {
        const Swatch& swatch = scene.swatches[domino.colors[half]];
        line.write(line.width(), 0, half == 0 ? "(" : ",");
        line.write(line.width(), 0, tile_text(swatch, domino.crowns[half]), paint_of(swatch));
      }
      line.write(line.width(), 0, count == 1 ? ")" : fmt::format(")^{}", count));
    }
  }
  return list_of(entries, tray.entries.size() + 1, screen);
}

Canvas draw_legend(const Scene& scene, Detail::Kind kind, const Screen& screen) {
  std::vector<Canvas> entries;
  for (const LegendEntry& entry : scene.legend) {
    Canvas line;
    std::string keys;
    for (const int color : entry.swatches) {
      const Swatch& swatch = scene.swatches[color];
      if (keys.find(swatch.key) != std::string::npos) continue;
      keys += swatch.key;
      const bool by_key = kind == Detail::Kind::keys || swatch.glyph == Glyph::speck;
      // No one mark stands for a gadget of several colors.
      const bool by_fill = screen.color && (kind == Detail::Kind::keys || entry.swatches.size() > 1);
      if (!by_fill && !by_key && entry.swatches.size() > 1) break;
      line.write(line.width(), 0,
                 by_fill  ? " "
                 : by_key ? std::string(1, swatch.key)
                          : swatch.mark,
                 paint_of(swatch));
    }
    if (line.width() == 0) continue;
    line.write(line.width() + 1, 0, entry.text);
    entries.push_back(std::move(line));
  }
  bool tower = false;
  bool crown = false;
  bool order = false;
  bool move = false;
  bool fault = false;
  for (const Panel& panel : scene.panels) {
    for (const Piece& piece : panel.pieces) {
      tower |= piece.kind == Piece::Kind::tower;
      order |= piece.number > 0;
      crown |= piece.halves[0].crowns > 0 || piece.halves[1].crowns > 0;
    }
    for (const Stroke& stroke : panel.strokes) (stroke.rejected ? fault : move) = true;
  }
  const bool letters = kind != Detail::Kind::keys || !screen.color;
  if (tower && letters) entries.emplace_back().write(0, 0, "@ tower");
  if (crown && kind != Detail::Kind::keys) entries.emplace_back().write(0, 0, "* crown");
  if (order && kind == Detail::Kind::borders) entries.emplace_back().write(0, 0, "+1- order of play");
  if (move) entries.emplace_back().write(0, 0, letters ? "* in a move" : "purple: in a move");
  if (fault && letters) entries.emplace_back().write(0, 0, "! rejected");
  return list_of(entries, entries.size(), screen);
}

bool has_dominoes(const Scene& scene) {
  return scene.swatches.empty() || scene.swatches.front().glyph == Glyph::square;
}

}  // namespace

std::string to_terminal(const Scene& scene, const Screen& given) {
  Screen screen = given;
  screen.columns = std::max(screen.columns, kFewestColumns);
  const auto frame = [&](const Canvas& boards, Detail detail) {
    Canvas page;
    if (scene.shows_title) add_text(page, scene.title, screen.columns);
    add_below(page, boards);
    if (scene.shows_legend) add_below(page, draw_legend(scene, detail.kind, screen));
    for (const Tray& tray : scene.trays) add_below(page, draw_tray(scene, tray, screen));
    for (const std::string& note : scene.notes) add_text(page, note, screen.columns);
    if (detail.is_overview()) {
      add_text(page,
               fmt::format("Overview: {} x {} cells in one. For more, use --gadget, --full or -o FILE.svg.",
                           detail.block.x, detail.block.y),
               screen.columns);
    }
    return page;
  };
  const Boards boards(scene, screen);
  // One line is left for the prompt, and one for a word on strips.
  const auto rows_left = [&](Detail detail) {
    return std::max(screen.rows - frame({}, detail).height() - 2, kFewestBoardRows);
  };
  const auto attempt = [&](Detail detail) { return boards.fit(detail, rows_left(detail)); };
  if (const Detail borders{Detail::Kind::borders}; has_dominoes(scene)) {
    if (const auto canvas = attempt(borders)) return frame(*canvas, borders).str(screen.color);
  }
  const Detail marks{Detail::Kind::marks};
  if (screen.scrolls) {
    if (boards.characters(marks) > kMostCharacters) {
      throw TooLarge(
          fmt::format("every cell would take more than {} characters; leave out --full, or add --gadget",
                      with_commas(kMostCharacters)));
    }
    return frame(boards.draw(marks), marks).str(screen.color);
  }
  if (const auto canvas = attempt(marks)) return frame(*canvas, marks).str(screen.color);
  Detail keys{Detail::Kind::keys};
  if (const auto canvas = attempt(keys)) return frame(*canvas, keys).str(screen.color);
  keys = boards.overview(rows_left({Detail::Kind::keys, {1000, 1000}}));
  return frame(boards.draw(keys), keys).str(screen.color);
}

}  // namespace gadgetry::drawing
