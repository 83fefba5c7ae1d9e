#include <gadgetry/drawing/folding.hpp>
#include <gadgetry/scenes/focus.hpp>
#include <gadgetry/support/errors.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <vector>

namespace gadgetry::scenes {

std::int64_t piece_limit(PictureFormat format, std::int64_t most_in_html) {
  return format == PictureFormat::html   ? most_in_html
         : format == PictureFormat::tikz ? kMostPiecesInTikz
                                         : kMostPiecesInSvg;
}

void check_pieces_shown(std::int64_t shown, std::int64_t most_in_html, bool has_gadgets, bool has_breaks,
                        const DrawOptions& options) {
  const std::int64_t limit = piece_limit(options.format, most_in_html);
  if (shown <= limit || options.format == PictureFormat::terminal) return;
  std::vector<std::string> remedies;
  if (options.full && has_breaks) remedies.emplace_back("leave out --full");
  if (has_gadgets) remedies.emplace_back("pick a small part with --gadget");
  if (shown <= kMostPiecesInSvg) remedies.emplace_back("draw it with -o FILE.svg");
  if (remedies.size() < 2) remedies.emplace_back("leave out -o for an overview in the terminal");
  throw TooLarge(fmt::format("the picture would show {} pieces, and the limit in this format is {}; {}",
                             with_commas(shown), with_commas(limit), joined(remedies, ", or ")));
}

drawing::Scene focused(drawing::Scene scene, std::int64_t most_in_html, const DrawOptions& options) {
  // Only a Two Dots panel has an extent, and it is never cut by a break.
  const bool has_breaks = scene.panels.empty() || !scene.panels.front().extent;
  if (!options.gadget.empty()) drawing::focus_on(scene, options.gadget);
  if (!options.title.empty()) scene.title = options.title;
  if (options.format != PictureFormat::terminal) {
    check_pieces_shown(drawing::pieces_shown(scene), most_in_html, !scene.gadgets.empty(), has_breaks,
                       options);
  }
  return scene;
}

}  // namespace gadgetry::scenes
