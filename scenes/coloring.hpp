#pragma once  // Internal: may change in any release.

#include <gadgetry/drawing/scene.hpp>
#include <gadgetry/gadgets/description.hpp>

#include <string>
#include <vector>

namespace gadgetry::scenes {

/// Gives each color a fill and a short mark.
std::vector<drawing::Swatch> swatches_for(const std::vector<std::string>& names, drawing::Glyph glyph);

/// Explains the marks that are not their colors' names.
std::vector<drawing::LegendEntry> legend_of_marks(const std::vector<std::string>& names,
                                                  const std::vector<drawing::Swatch>& swatches);

/// Paints the colors as a reduction asks, and gives each role its entry.
std::vector<drawing::LegendEntry> paint_roles(const std::vector<gadgets::Role>& roles,
                                              const std::vector<std::string>& names,
                                              std::vector<drawing::Swatch>& swatches);

}  // namespace gadgetry::scenes
