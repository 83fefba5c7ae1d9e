#pragma once  // Internal: may change in any release.

#include <gadgetry/drawing/figure/figure.hpp>
#include <gadgetry/drawing/folding.hpp>

#include <vector>

// The parts that lay_out puts together.

namespace gadgetry::drawing {

/// Layers that move as one.
using Block = std::vector<Layer>;

Box box_of(const Block& block);

/// Moves the upper left corner of the part's box to `corner`, and adds it.
void append(Block& whole, Block part, Point corner);

/// Draws nothing, but takes up the box.
Shape strut(const Box& box);

/// Sets blocks from left to right, in rows of at most this width.
Block flowed(std::vector<Block> blocks, double width, Point gap);

Path rectangle(Point low, Point high);

/// The symbols of a figure: these three, and then two for each swatch.
enum : int { kDarkCrown, kLightCrown, kTowerSymbol, kFirstDotSymbol };
inline int dot_symbol(int swatch, bool faded) { return kFirstDotSymbol + 2 * swatch + (faded ? 1 : 0); }
std::vector<Symbol> symbols_for(const Scene& scene);
Rgb fill_of(const Swatch& swatch, bool faded);

/// A swatch's mark, at the largest size up to `size` that fits in `room`.
Text mark_of(const Swatch& swatch, bool faded, Point at, double size, double room);

/// A domino's place in the order of play.
void add_order_badge(Layer& layer, int number, Point at);

/// One layer for the pieces of each gadget and step.
Block draw_pieces(const Scene& scene, const Panel& panel, const Folding& folding);

/// Adds the moves, and any rejected step, to the drawn pieces.
Block with_strokes(Block pieces, const Scene& scene, const Panel& panel, const Folding& folding, double em);

/// The labels, and the break marks with their lengths.
Block draw_margins(const Panel& panel, const Folding& folding, double em);

/// The two wavy edges of a break that is one cell wide. It runs from `start` along `direction`.
Shape break_mark(Point start, Point direction, int length);

Block draw_tray(const Scene& scene, const Tray& tray, double width, double em);
Block draw_legend(const Scene& scene, bool has_breaks, double width, double em);

}  // namespace gadgetry::drawing
