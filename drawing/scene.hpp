#pragma once  // Internal: may change in any release.

#include <gadgetry/drawing/interaction.hpp>
#include <gadgetry/drawing/palette.hpp>
#include <gadgetry/problems/kingdomino.hpp>
#include <gadgetry/support/cell.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

/// One labeled scene, and its four renderers. A scene is in the game's own coordinates and holds text as it
/// was typed; each renderer does its own layout and escaping.
namespace gadgetry::drawing {

/// How one color looks.
struct Swatch {
  std::string mark;  ///< At most three characters, which tell it from all others.
  Rgb fill;
  Glyph glyph = Glyph::square;
  char key = '?';  ///< For plain text with one character a cell; similar colors may share it.
  bool shows_mark = true;
};

struct Tile {
  Cell at;
  int swatch = 0;
  int crowns = 0;
};

struct Piece {
  enum class Kind : std::uint8_t { dot, single_cell, domino, tower };

  Kind kind = Kind::dot;
  bool faded = false;    ///< Only the surroundings of what is shown.
  bool repeats = false;  ///< Inside a long run, so a crowded picture need not write its color.
  int gadget = kNoGadget;
  int step = 0;    ///< The first of the scene's steps at which it is on the board.
  int number = 0;  ///< Its place in the order of play, from 1, if that is shown.
  std::array<Tile, 2> halves{};

  std::span<const Tile> tiles() const { return {halves.data(), kind == Kind::domino ? 2U : 1U}; }
};

/// A move, or the cells of a rejected step.
struct Stroke {
  std::vector<Cell> cells;
  std::string label;
  bool rejected = false;
  int step = 0;
};

/// Rows like `row` that were never laid, because a break would hide them anyway.
struct Elision {
  int row = 0;
  std::int64_t rows = 0;
};

/// One position of one board.
struct Panel {
  std::string title;
  std::vector<Piece> pieces;
  std::vector<Label> labels;
  std::vector<Stroke> strokes;
  std::optional<Bounds> extent;  ///< Shown even where it is empty.
  bool breakable = false;        ///< Whether long straight stretches are cut.
  Elision elision;
};

/// Dominoes that are not on a board. Their colors are swatches.
struct Tray {
  struct Entry {
    std::vector<DominoRun> runs;
    std::string label;
    int gadget = kNoGadget;
    int step = 0;
  };

  std::string title;
  std::vector<Entry> entries;
};

struct LegendEntry {
  std::vector<int> swatches;
  std::string text;
};

struct Scene {
  std::string title;
  std::vector<std::string> notes;
  std::vector<Swatch> swatches;
  std::vector<Gadget> gadgets;
  std::vector<Panel> panels;
  std::vector<Tray> trays;
  std::vector<LegendEntry> legend;
  Interaction interaction;
  bool shows_title = true;
  bool shows_legend = true;
};

/// Keeps the gadgets with this name or group, and their surroundings, faded. Throws InputError, with a
/// suggestion, if there are none.
void focus_on(Scene& scene, const std::string& name);

}  // namespace gadgetry::drawing
