#pragma once  // Internal: may change in any release.

#include <gadgetry/drawing/scene.hpp>

#include <optional>
#include <string>
#include <vector>

namespace gadgetry::drawing {

/// In cells; y grows downward.
struct Point {
  double x = 0;
  double y = 0;
  bool operator==(const Point&) const = default;
  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
};

using Path = std::vector<Point>;

struct Circle {
  Point center;
  double radius = 0;
};

/// Outlines that share one style. Those of a filled shape are closed, and all circles have one radius.
struct Shape {
  std::vector<Path> paths;
  std::vector<Circle> circles;
  std::optional<Rgb> fill;
  std::optional<Rgb> stroke;
  double width = 0;
  bool dashed = false;
};

enum class Anchor { start, middle, end };

/// One line, centered in height on `at`.
struct Text {
  std::string text;
  Point at;
  double size = 1;
  Anchor anchor = Anchor::start;
  Rgb color = kInk;
  bool bold = false;
  bool upward = false;  ///< Turned to read from the bottom up.
};

/// A small drawing about the origin, which is written once and stamped many times.
struct Symbol {
  std::vector<Shape> shapes;
  std::vector<Text> texts;
};

struct Stamp {
  int symbol = 0;
  Point at;
};

/// What the page shows, hides or lights up as one. Drawn in the order shapes, stamps, texts.
struct Layer {
  std::string role;
  int gadget = kNoGadget;
  int step = 0;
  Point origin;
  std::vector<Shape> shapes;
  std::vector<Stamp> stamps;
  std::vector<Text> texts;
};

struct Box {
  Point low;
  Point high;
  double width() const { return high.x - low.x; }
  double height() const { return high.y - low.y; }
};

/// A scene laid out on paper. SVG, TikZ and the page all write this, so they show the same picture.
struct Figure {
  std::string title;
  double em = 1;  ///< The size of ordinary text.
  Box box;
  std::vector<Symbol> symbols;
  std::vector<Layer> layers;
  std::optional<double> width;  ///< On paper, in TeX's points. Without it, the text has its usual size.
};

/// Without `captions`, the title and the notes are left to the caller. For a narrow `width`, the text
/// grows against the board.
Figure lay_out(const Scene& scene, bool captions = true, std::optional<double> width = {});

/// How far a line's baseline is below its middle, in units of its size.
inline constexpr double kBaselineDrop = 0.35;

/// With at most two decimals, and none that is a trailing zero.
std::string decimal(double number);

/// The svg element alone.
std::string svg_element(const Figure& figure);

}  // namespace gadgetry::drawing
