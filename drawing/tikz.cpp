#include <gadgetry/drawing/figure/figure.hpp>
#include <gadgetry/drawing/lettering.hpp>
#include <gadgetry/drawing/render.hpp>
#include <gadgetry/support/errors.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace gadgetry::drawing {
namespace {

constexpr double kPointsPerEm = 9;
constexpr double kLongestSide = 8000;         // Points; TeX's arithmetic ends at twice this.
constexpr std::size_t kOutlinesPerPath = 12;  // TikZ takes quadratic time on a long path.

// TeX holds a whole picture in memory. These are a little above what pdflatex was seen to need, and the
// limit leaves room for a document within the default of five million words.
constexpr std::size_t kWordsPerPoint = 12;
constexpr std::size_t kWordsPerPath = 120;
constexpr std::size_t kWordsPerNode = 400;
constexpr std::size_t kMostWords = 2'500'000;

constexpr const char* kOpening =
    R"(% Compile this file with pdflatex, or \input it in a document that loads tikz.
\ifdefined\tikzpicture
  % A picture that is larger than the page is shrunk to fit it.
  \def\gadgetrybegin{\leavevmode\begingroup\setbox0=\hbox\bgroup}%
  \def\gadgetryend{\egroup
    \ifdim\wd0>\linewidth\setbox0=\hbox{\resizebox{\linewidth}{!}{\box0}}\fi
    \ifdim\ht0>\textheight\setbox0=\hbox{\resizebox{!}{0.9\textheight}{\box0}}\fi
    \box0\endgroup}%
\else
  \def\gadgetrybegin{\documentclass{article}\usepackage{tikz}\begin{document}\setbox0=\hbox\bgroup}%
  \def\gadgetryend{\egroup
    \pdfpagewidth=\dimexpr\wd0+8pt\relax \pdfpageheight=\dimexpr\ht0+8pt\relax
    \hoffset=\dimexpr4pt-1in\relax \voffset=\hoffset \shipout\box0 \end{document}}%
\fi
% A character that the default fonts lack: #1 is its code and #2 the character itself.
\providecommand{\gadgetrychar}[2]{{\tiny[U+#1]}}%
\gadgetrybegin
\begin{tikzpicture}[x=1pt,y=-1pt,line cap=round,line join=round,
  every node/.style={inner sep=0pt,outer sep=0pt,font=\sffamily\fontsize{10}{12}\selectfont}]
)";

class TikzWriter {
 public:
  explicit TikzWriter(const Figure& figure)
      : scale_(std::min(figure.width ? *figure.width / figure.box.width() : kPointsPerEm / figure.em,
                        kLongestSide / std::max(figure.box.width(), figure.box.height()))) {
    for (const Layer& layer : figure.layers) {
      for (const Shape& shape : layer.shapes) write(shape, {layer.origin});
      std::map<int, std::vector<Point>> places;
      for (const auto& [symbol, at] : layer.stamps) places[symbol].push_back(layer.origin + at);
      for (const auto& [symbol, origins] : places) {
        for (const Shape& shape : figure.symbols[symbol].shapes) write(shape, origins);
        for (const Text& text : figure.symbols[symbol].texts) {
          for (const Point origin : origins) write(text, origin);
        }
      }
      for (const Text& text : layer.texts) write(text, layer.origin);
    }
  }

  std::string document() const {
    std::string tex = kOpening;
    for (const std::string& color : colors_) {
      std::string digits = color;
      for (char& digit : digits) digit = digit >= 'a' ? static_cast<char>(digit - 'a' + 'A') : digit;
      tex += fmt::format("\\definecolor{{c{}}}{{HTML}}{{{}}}\n", color, digits);
    }
    return tex + body_ + "\\end{tikzpicture}%\n\\gadgetryend\n";
  }

 private:
  std::string name_of(Rgb color) { return "c" + *colors_.insert(hex(color)).first; }
  std::string at(Point point) const {
    return fmt::format("({},{})", decimal(point.x * scale_), decimal(point.y * scale_));
  }

  void spend(std::size_t words) {
    words_ += words;
    if (words_ <= kMostWords) return;
    throw TooLarge(
        "the picture would not fit in TeX's memory; pick a part with --gadget or --step, or draw it with -o "
        "FILE.svg");
  }

  std::string style_of(const Shape& shape) {
    std::string style = shape.fill ? "fill=" + name_of(*shape.fill) : "";
    if (!shape.stroke) return style;
    style += fmt::format("{}draw={},line width={}pt", style.empty() ? "" : ",", name_of(*shape.stroke),
                         decimal(shape.width * scale_));
    if (shape.dashed) {
      style += fmt::format(",dash pattern=on {0}pt off {0}pt", decimal(2.5 * shape.width * scale_));
    }
    return style;
  }

  void write(const Shape& shape, const std::vector<Point>& origins) {
    if (!shape.fill && !shape.stroke) return;
    // A dot drawn as the round caps of a very short line takes a fraction of a circle's memory.
    const bool as_line_caps = !shape.circles.empty() && shape.paths.empty() && !shape.stroke;
    std::vector<std::string> outlines;
    for (const Point origin : origins) {
      for (const Path& path : shape.paths) {
        std::string& outline = outlines.emplace_back();
        for (std::size_t i = 0; i < path.size(); ++i) {
          outline += (i == 0 ? "" : i % 8 == 0 ? "\n  --" : "--") + at(origin + path[i]);
        }
        if (shape.fill) outline += "--cycle";
        spend(kWordsPerPoint * (path.size() + (shape.fill ? 1 : 0)));
      }
      for (const auto& [center, radius] : shape.circles) {
        const Point end{center.x + 0.02 / scale_, center.y};
        outlines.push_back(
            at(origin + center) +
            (as_line_caps ? "--" + at(origin + end) : fmt::format("circle({}pt)", decimal(radius * scale_))));
        spend(kWordsPerPoint * (as_line_caps ? 2 : 13));
      }
    }
    const std::string style = style_of(
        as_line_caps ? Shape{.stroke = shape.fill, .width = 2 * shape.circles.front().radius} : shape);
    for (std::size_t i = 0; i < outlines.size(); ++i) {
      if (i % kOutlinesPerPath == 0) {
        body_ += fmt::format("\\path[{}]", style);
        spend(kWordsPerPath);
      }
      body_ += " " + outlines[i];
      if ((i + 1) % kOutlinesPerPath == 0 || i + 1 == outlines.size()) body_ += ";\n";
    }
  }

  void write(const Text& text, Point origin) {
    spend(kWordsPerNode + 4 * text.text.size());
    const double drop = kBaselineDrop * text.size;
    const char* anchor = text.anchor == Anchor::start ? " west" : text.anchor == Anchor::end ? " east" : "";
    body_ += fmt::format("\\node[anchor=base{},text={},scale={:.3f}{}] at {} {{{}{}}};\n", anchor,
                         name_of(text.color), std::max(text.size * scale_ / 10, 0.01),
                         text.upward ? ",rotate=90" : "",
                         at(origin + text.at + (text.upward ? Point{drop, 0} : Point{0, drop})),
                         text.bold ? "\\bfseries " : "", tex_escaped(text.text));
  }

  double scale_;
  std::size_t words_ = 0;
  std::set<std::string> colors_;
  std::string body_;
};

}  // namespace

std::string to_tikz(const Scene& scene, std::optional<double> width) {
  return TikzWriter(lay_out(scene, true, width)).document();
}

}  // namespace gadgetry::drawing
