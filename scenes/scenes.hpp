#pragma once

#include <gadgetry/drawing/scene.hpp>
#include <gadgetry/workflows/draw.hpp>

#include <string>
#include <vector>

/// Turns an instance, its reduction if it has one, and a solution into a labeled scene.
namespace gadgetry::labeling {

/// Scenes are built whole before any break is found, so this bounds the memory of a picture.
inline constexpr std::int64_t kMostPiecesInScene = 10'000'000;

drawing::Scene two_dots_scene(const TwoDots& board, const Reduced* reduced, const Play* play,
                              const DrawOptions& options);
drawing::Scene kingdomino_scene(const Kingdomino& game, const Reduced* reduced, const Tiling* tiling,
                                const DrawOptions& options);
drawing::Scene draft_scene(const KingdominoDraft& draft, const DrawOptions& options);

/// Lists the source, with its solution: the one given, or else the one that the target's yields.
void add_source_side(drawing::Scene& scene, const Reduced& reduced, const Solution* of_source,
                     const Solution* of_target);

std::int64_t piece_limit(Problem problem, PictureFormat format);
std::string title_of(const Instance& instance);

/// Gives each color a fill and a short mark.
std::vector<drawing::Swatch> swatches_for(const std::vector<std::string>& names, drawing::Glyph glyph);

/// Explains the marks that are not their colors' names.
std::vector<drawing::LegendEntry> legend_of_marks(const std::vector<std::string>& names,
                                                  const std::vector<drawing::Swatch>& swatches);

/// "item-3" for "item" and the index 2.
std::string numbered(std::string_view stem, std::int64_t index);

/// "S2 = {a, b, c}"; with `brief`, long names are cut.
std::string set_text(const X3C& source, int set, bool brief);

/// A name that is short enough for a margin.
std::string brief_name(const std::string& name);

}  // namespace gadgetry::labeling
