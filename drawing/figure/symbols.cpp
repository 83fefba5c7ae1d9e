#include <gadgetry/drawing/figure/parts.hpp>
#include <gadgetry/drawing/lettering.hpp>

#include <algorithm>

namespace gadgetry::drawing {
namespace {

Symbol crown(Rgb color) {
  const Path outline{{-0.15, 0.13}, {-0.19, -0.11}, {-0.08, 0.01}, {0, -0.15},
                     {0.08, 0.01},  {0.19, -0.11},  {0.15, 0.13}};
  return {{{.paths = {outline}, .fill = color}}};
}

Symbol tower() {
  const Path outline{{-0.26, 0.36},  {-0.2, -0.08},  {-0.3, -0.14},  {-0.3, -0.36},
                     {-0.17, -0.36}, {-0.17, -0.24}, {-0.07, -0.24}, {-0.07, -0.36},
                     {0.07, -0.36},  {0.07, -0.24},  {0.17, -0.24},  {0.17, -0.36},
                     {0.3, -0.36},   {0.3, -0.14},   {0.2, -0.08},   {0.26, 0.36}};
  return {
      {{.paths = {rectangle({-0.5, -0.5}, {0.5, 0.5})}, .fill = kInk}, {.paths = {outline}, .fill = kWhite}}};
}

Symbol dot(const Swatch& swatch, bool faded) {
  Shape shape{.fill = fill_of(swatch, faded)};
  if (swatch.glyph == Glyph::diamond) {
    shape.paths = {{{0, -0.5}, {0.5, 0}, {0, 0.5}, {-0.5, 0}}};
  } else {
    shape.circles = {{{}, swatch.glyph == Glyph::speck ? 0.17 : 0.41}};
  }
  Symbol symbol{{shape}};
  if (swatch.shows_mark) symbol.texts.push_back(mark_of(swatch, faded, {}, 0.48, 0.72));
  return symbol;
}

}  // namespace

Rgb fill_of(const Swatch& swatch, bool faded) { return faded ? lightened(swatch.fill, 0.72) : swatch.fill; }

Text mark_of(const Swatch& swatch, bool faded, Point at, double size, double room) {
  return {.text = swatch.mark,
          .at = at,
          .size = std::min(size, room / std::max(text_width(swatch.mark), 0.1)),
          .anchor = Anchor::middle,
          .color = faded ? lightened(kInk, 0.55) : ink_on(swatch.fill)};
}

std::vector<Symbol> symbols_for(const Scene& scene) {
  std::vector<Symbol> symbols{crown(kInk), crown(kWhite), tower()};
  for (const Swatch& swatch : scene.swatches) {
    for (const bool faded : {false, true}) symbols.push_back(dot(swatch, faded));
  }
  return symbols;
}

}  // namespace gadgetry::drawing
