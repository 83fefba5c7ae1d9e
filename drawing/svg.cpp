#include <gadgetry/drawing/figure/figure.hpp>
#include <gadgetry/drawing/lettering.hpp>
#include <gadgetry/drawing/render.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace gadgetry::drawing {
namespace {

// Some viewers set very small type badly, so a cell is not the unit.
constexpr double kUnitsPerCell = 20;
constexpr double kPixelsPerEm = 15;

std::string units(double cells) { return decimal(cells * kUnitsPerCell); }

// Relative moves are shorter. XML parsers limit the length of an attribute, so long data comes in parts.
std::vector<std::string> path_data(const Shape& shape) {
  constexpr std::size_t kLongest = 100'000;
  std::vector<std::string> parts(1);
  Point pen;
  for (const Path& path : shape.paths) {
    if (parts.back().size() > kLongest) {
      parts.emplace_back();
      pen = {};
    }
    std::string& data = parts.back();
    for (std::size_t i = 0; i < path.size(); ++i) {
      const std::string dx = units(path[i].x - pen.x);
      const std::string dy = units(path[i].y - pen.y);
      data += i == 0      ? fmt::format("m{} {}", dx, dy)
              : dy == "0" ? "h" + dx
              : dx == "0" ? "v" + dy
                          : fmt::format("l{} {}", dx, dy);
      pen = path[i];
    }
    if (!shape.fill) continue;
    data += 'z';
    pen = path.front();
  }
  return parts;
}

void write(std::string& svg, const Shape& shape) {
  if (!shape.fill && !shape.stroke) return;
  std::string style = fmt::format("fill=\"{}\"", shape.fill ? "#" + hex(*shape.fill) : "none");
  if (shape.stroke) {
    style += fmt::format(" stroke=\"#{}\" stroke-width=\"{}\"", hex(*shape.stroke), units(shape.width));
  }
  if (shape.dashed) style += fmt::format(" stroke-dasharray=\"{}\"", units(2.5 * shape.width));
  for (const std::string& data : path_data(shape)) {
    if (!data.empty()) svg += fmt::format("<path {} d=\"{}\"/>\n", style, data);
  }
  for (const auto& [center, radius] : shape.circles) {
    svg += fmt::format("<circle {} cx=\"{}\" cy=\"{}\" r=\"{}\"/>\n", style, units(center.x), units(center.y),
                       units(radius));
  }
}

void write(std::string& svg, const Text& text) {
  const double drop = kBaselineDrop * text.size;
  svg += text.upward ? fmt::format("<text transform=\"translate({} {})rotate(-90)\"", units(text.at.x + drop),
                                   units(text.at.y))
                     : fmt::format("<text x=\"{}\" y=\"{}\"", units(text.at.x), units(text.at.y + drop));
  svg += fmt::format(" font-size=\"{}\"", units(text.size));
  if (text.anchor != Anchor::middle) {
    svg += text.anchor == Anchor::start ? " text-anchor=\"start\"" : " text-anchor=\"end\"";
  }
  if (text.color != kInk) svg += fmt::format(" fill=\"#{}\"", hex(text.color));
  if (text.bold) svg += " font-weight=\"bold\"";
  svg += fmt::format(">{}</text>\n", xml_escaped(text.text));
}

void write(std::string& svg, const Layer& layer) {
  svg += "<g";
  if (!layer.role.empty()) svg += fmt::format(" class=\"{}\"", layer.role);
  if (layer.gadget != kNoGadget) svg += fmt::format(" data-gadget=\"{}\"", layer.gadget);
  if (layer.step != 0) svg += fmt::format(" data-step=\"{}\"", layer.step);
  svg += fmt::format(" transform=\"translate({} {})\">\n", units(layer.origin.x), units(layer.origin.y));
  for (const Shape& shape : layer.shapes) write(svg, shape);
  for (const auto& [symbol, at] : layer.stamps) {
    svg += fmt::format("<use href=\"#s{}\" x=\"{}\" y=\"{}\"/>\n", symbol, units(at.x), units(at.y));
  }
  for (const Text& text : layer.texts) write(svg, text);
  svg += "</g>\n";
}

void write_symbols(std::string& svg, const Figure& figure) {
  std::set<int> used;
  for (const Layer& layer : figure.layers) {
    for (const Stamp& stamp : layer.stamps) used.insert(stamp.symbol);
  }
  svg += "<defs>\n";
  for (const int symbol : used) {
    svg += fmt::format("<g id=\"s{}\">\n", symbol);
    for (const Shape& shape : figure.symbols[symbol].shapes) write(svg, shape);
    for (const Text& text : figure.symbols[symbol].texts) write(svg, text);
    svg += "</g>\n";
  }
  svg += "</defs>\n";
}

}  // namespace

std::string svg_element(const Figure& figure) {
  const Box& box = figure.box;
  constexpr double kPixelsPerPoint = 96 / 72.27;
  const double pixels =
      figure.width ? *figure.width * kPixelsPerPoint / box.width() : kPixelsPerEm / figure.em;
  std::string svg = fmt::format(
      "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0:.0f}\" height=\"{1:.0f}\" viewBox=\"{2} {3} {4} "
      "{5}\" "
      "role=\"img\" aria-label=\"{6}\" font-family=\"Helvetica, Arial, sans-serif\" text-anchor=\"middle\" "
      "fill=\"#{7}\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n"
      "<rect x=\"{2}\" y=\"{3}\" width=\"{4}\" height=\"{5}\" fill=\"#fff\"/>\n",
      box.width() * pixels, box.height() * pixels, units(box.low.x), units(box.low.y), units(box.width()),
      units(box.height()), xml_escaped(figure.title), hex(kInk));
  write_symbols(svg, figure);
  for (const Layer& layer : figure.layers) {
    const bool blank = layer.stamps.empty() && layer.texts.empty() &&
                       std::none_of(layer.shapes.begin(), layer.shapes.end(),
                                    [](const Shape& shape) { return shape.fill || shape.stroke; });
    if (!blank || !layer.role.empty()) write(svg, layer);
  }
  return svg + "</svg>\n";
}

std::string to_svg(const Scene& scene, std::optional<double> width) {
  return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + svg_element(lay_out(scene, true, width));
}

}  // namespace gadgetry::drawing
