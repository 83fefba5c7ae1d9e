#pragma once  // Internal: may change in any release.

#include <gadgetry/drawing/scene.hpp>

#include <optional>
#include <string>

namespace gadgetry::drawing {

struct Screen {
  int columns = 100;
  int rows = 100;
  bool color = false;
  bool scrolls = false;  ///< Draw every cell, whatever the size.
};

/// In as much detail as fits the screen: with domino borders, cell by cell, or as an overview.
std::string to_terminal(const Scene& scene, const Screen& screen);

/// `width` is in TeX's points, here and below.
std::string to_svg(const Scene& scene, std::optional<double> width = {});

/// A file that pdflatex compiles alone, and that a document which loads TikZ can input.
std::string to_tikz(const Scene& scene, std::optional<double> width = {});

/// One page that needs no other file.
std::string to_html(const Scene& scene);

}  // namespace gadgetry::drawing
