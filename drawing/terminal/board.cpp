#include <gadgetry/drawing/lettering.hpp>
#include <gadgetry/drawing/terminal/canvas.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace gadgetry::drawing {
namespace {

constexpr Paint kTowerPaint{kWhite, kInk};
constexpr Paint kMovePaint{kWhite, Rgb{135, 0, 135}};  // Black would vanish on a dark terminal.
constexpr Paint kFaultPaint{kWhite, kVermilion};

std::int64_t divided_up(std::int64_t count, std::int64_t by) { return (count + by - 1) / by; }

int widest_crowned(const Scene& scene) {
  int widest = 1;
  for (const Panel& panel : scene.panels) {
    for (const Piece& piece : panel.pieces) {
      for (const Tile& tile : piece.tiles()) {
        if (tile.crowns > 0) {
          widest = std::max(widest, terminal_width(tile_text(scene.swatches[tile.swatch], tile.crowns)));
        }
      }
    }
  }
  return widest;
}

/// Characters from one slot to the next. The gap after a mark can hold a crown, or the sign of a move.
Cell pitch_of(const Scene& scene, Detail::Kind kind) {
  if (kind == Detail::Kind::keys) return {1, 1};
  int mark = 1;
  for (const Swatch& swatch : scene.swatches) mark = std::max(mark, terminal_width(swatch.mark));
  if (kind == Detail::Kind::borders) return {std::max(mark, widest_crowned(scene)) + 3, 2};
  return {std::max(mark + 1, widest_crowned(scene)), 1};
}

class BoardPainter {
 public:
  BoardPainter(const Scene& scene, const Panel& panel, const Folding& folding, Detail detail, bool color)
      : scene_(scene),
        panel_(panel),
        folding_(folding),
        detail_(detail),
        color_(color),
        pitch_(pitch_of(scene, detail.kind)) {}

  Canvas paint() && {
    if (detail_.kind == Detail::Kind::keys) {
      paint_keys();
    } else {
      for (const Piece& piece : panel_.pieces) paint_piece(piece);
      for (const Piece& piece : panel_.pieces) paint_number(piece);
      for (const Stroke& stroke : panel_.strokes) paint_stroke(stroke);
    }
    const Extent extent = extent_of(scene_, folding_, detail_, color_);
    size_ = {static_cast<int>(extent.columns), static_cast<int>(extent.rows)};
    paint_breaks();
    paint_labels();
    for (const auto& [y, texts] : beside_) {
      canvas_.write(size_.x + 1, y,
                    shortened(joined(texts), detail_.is_overview() ? kWidestOverviewLabel : kWidestLabel));
    }
    return std::move(canvas_);
  }

 private:
  bool bordered() const { return detail_.kind == Detail::Kind::borders; }

  // In color, keys are half blocks, two to a line.
  Cell spot_of(Cell slot) const {
    if (detail_.kind == Detail::Kind::keys) {
      return {slot.x / detail_.block.x, slot.y / detail_.block.y / (color_ ? 2 : 1)};
    }
    return Cell{slot.x * pitch_.x, slot.y * pitch_.y} + (bordered() ? Cell{1, 1} : Cell{});
  }

  void paint_cell(Cell spot, const std::string& text, const Paint& paint) {
    canvas_.write(spot.x, spot.y, std::string(pitch_.x - (bordered() ? 1 : 0), ' '), paint);
    canvas_.write(spot.x + (bordered() ? 1 : 0), spot.y, text, paint);
  }

  void paint_piece(const Piece& piece) {
    for (const Tile& tile : piece.tiles()) {
      const auto slot = folding_.place(tile.at);
      if (!slot) continue;
      const Cell spot = spot_of(*slot);
      if (piece.kind == Piece::Kind::tower) {
        paint_cell(spot, "@", kTowerPaint);
      } else {
        const Swatch& swatch = scene_.swatches[tile.swatch];
        const std::string text =
            swatch.glyph == Glyph::speck ? std::string(1, swatch.key) : tile_text(swatch, tile.crowns);
        paint_cell(spot, text, paint_of(swatch, piece.faded));
      }
      if (bordered()) paint_borders(piece, tile.at, spot);
    }
  }

  void paint_borders(const Piece& piece, Cell cell, Cell spot) {
    const auto open = [&](Cell step) {
      return cell + step == piece.tiles().front().at || cell + step == piece.tiles().back().at;
    };
    for (const int down : {-1, 1}) {
      canvas_.write(spot.x - 1, spot.y + down,
                    "+" + std::string(pitch_.x - 1, open({0, -down}) ? ' ' : '-') + "+");
    }
    if (!open({-1, 0})) canvas_.write(spot.x - 1, spot.y, "|");
    if (!open({1, 0})) canvas_.write(spot.x + pitch_.x - 1, spot.y, "|");
  }

  // On the border above the domino's upper left cell.
  void paint_number(const Piece& piece) {
    if (piece.number == 0 || !bordered()) return;
    const Cell spot = std::min(spot_of(folding_.place_nearest(piece.halves[0].at)),
                               spot_of(folding_.place_nearest(piece.halves[1].at)));
    canvas_.write(spot.x, spot.y - 1, std::to_string(piece.number));
  }

  void paint_stroke(const Stroke& stroke) {
    for (const Cell cell : stroke.cells) {
      const Cell spot = spot_of(folding_.place_nearest(cell));
      canvas_.write(spot.x + pitch_.x - (bordered() ? 2 : 1), spot.y, stroke.rejected ? "!" : "*");
      canvas_.repaint(spot.x, spot.y, pitch_.x - (bordered() ? 1 : 0),
                      stroke.rejected ? kFaultPaint : kMovePaint);
    }
  }

  // Where several cells share a key, the rarest color shows, so that thin gadgets do not vanish.
  void paint_keys() {
    struct Key {
      std::int64_t rank;
      char letter;
      Rgb fill;
    };
    std::vector<std::int64_t> cells_of_key(256);
    const auto tally = [&](const Tile& tile) -> auto& {
      return cells_of_key[static_cast<unsigned char>(scene_.swatches[tile.swatch].key)];
    };
    std::map<Cell, Key> keys;
    const auto offer = [&](Cell cell, Key key) {
      const auto slot = folding_.place(cell);
      if (!slot) return;
      Key& shown =
          keys.try_emplace({slot->x / detail_.block.x, slot->y / detail_.block.y}, key).first->second;
      if (key.rank < shown.rank) shown = key;
    };
    for (const Piece& piece : panel_.pieces) {
      for (const Tile& tile : piece.tiles()) tally(tile) += piece.kind == Piece::Kind::tower ? 0 : 1;
    }
    for (const Piece& piece : panel_.pieces) {
      for (const Tile& tile : piece.tiles()) {
        offer(tile.at, piece.kind == Piece::Kind::tower
                           ? Key{-1, '@', kInk}
                           : Key{tally(tile), scene_.swatches[tile.swatch].key,
                                 *paint_of(scene_.swatches[tile.swatch], piece.faded).ground});
      }
    }
    for (const Stroke& stroke : panel_.strokes) {
      for (const Cell cell : stroke.cells) {
        offer(cell, stroke.rejected ? Key{-3, '!', kVermilion} : Key{-2, '*', *kMovePaint.ground});
      }
    }
    const auto fill_at = [&](Cell at) {
      return keys.contains(at) ? std::optional(keys.at(at).fill) : std::nullopt;
    };
    for (const auto& [at, key] : keys) {
      if (!color_) {
        canvas_.write(at.x, at.y, std::string(1, key.letter));
        continue;
      }
      const auto upper = fill_at({at.x, at.y / 2 * 2});
      const auto lower = fill_at({at.x, at.y / 2 * 2 + 1});
      canvas_.write(at.x, at.y / 2, upper ? "▀" : "▄", upper ? Paint{upper, lower} : Paint{lower});
    }
  }

  void paint_breaks() {
    if (detail_.is_overview()) return;
    const bool shares_line = color_ && detail_.kind == Detail::Kind::keys;
    for (const Break& gap : folding_.rows.breaks()) {
      const int y = spot_of({0, folding_.flipped(gap.slot)}).y;
      if (!shares_line) canvas_.write(0, y, std::string(size_.x, '~'));
      beside_[y].push_back("+" + counted(gap.length, "row"));
    }
    for (const Break& gap : folding_.columns.breaks()) {
      const int x = spot_of({gap.slot, 0}).x;
      for (int y = 0; y < size_.y; ++y) {
        if (!canvas_.is_blank(std::max(x - pitch_.x, 0), y)) canvas_.write(x, y, "~");
      }
      write_below(x, "+" + counted(gap.length, "column"));
    }
  }

  // On the first of a few lines that has room; a label that finds none is left out.
  void write_below(int x, const std::string& text) {
    for (std::size_t line = 0; line < used_below_.size(); ++line) {
      if (x < used_below_[line]) continue;
      canvas_.write(x, size_.y + static_cast<int>(line), text);
      used_below_[line] = x + terminal_width(text) + 1;
      return;
    }
  }

  void paint_labels() {
    std::multimap<int, const Label*> below;
    for (const Label& label : panel_.labels) {
      const Cell low = spot_of(folding_.place_nearest(label.span.low));
      const Cell high = spot_of(folding_.place_nearest(label.span.high));
      if (label.side == Side::left || label.side == Side::right) {
        const std::string text = joined(lines_of(label.text), ": ");
        // An overview has room for names only: "S2", not "S2 = {a, b, c}".
        beside_[(low.y + high.y) / 2].push_back(detail_.is_overview() ? text.substr(0, text.find(" = "))
                                                                      : text);
      } else if (!detail_.is_overview()) {
        below.emplace(low.x, &label);
      }
    }
    for (const auto& [x, label] : below) write_below(x, shortened(joined(lines_of(label->text), ": "), 22));
  }

  const Scene& scene_;
  const Panel& panel_;
  const Folding& folding_;
  Detail detail_;
  bool color_;
  Cell pitch_;
  Cell size_;
  Canvas canvas_;
  std::map<int, std::vector<std::string>> beside_;
  std::array<int, 4> used_below_{};
};

}  // namespace

std::string tile_text(const Swatch& swatch, int crowns) {
  return swatch.mark + (crowns > 3 ? fmt::format("*{}", crowns) : std::string(crowns, '*'));
}

Paint paint_of(const Swatch& swatch, bool faded) {
  const Rgb ground = faded ? lightened(swatch.fill, 0.72) : swatch.fill;
  return {ink_on(ground), ground};
}

Extent extent_of(const Scene& scene, const Folding& folding, Detail detail, bool color) {
  const std::int64_t columns = folding.columns.size();
  const std::int64_t rows = folding.rows.size();
  if (detail.kind == Detail::Kind::keys) {
    return {divided_up(columns, detail.block.x), divided_up(divided_up(rows, detail.block.y), color ? 2 : 1)};
  }
  const Cell pitch = pitch_of(scene, detail.kind);
  const int border = detail.kind == Detail::Kind::borders ? 1 : 0;
  return {columns * pitch.x + border, rows * pitch.y + border};
}

Canvas draw_board(const Scene& scene, const Panel& panel, const Folding& folding, Detail detail, bool color) {
  return BoardPainter(scene, panel, folding, detail, color).paint();
}

}  // namespace gadgetry::drawing
