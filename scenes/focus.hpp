#pragma once  // Internal: may change in any release.

#include <gadgetry/drawing/scene.hpp>
#include <gadgetry/scenes/options.hpp>

#include <cstdint>

namespace gadgetry::scenes {

/// The most pieces that a picture in this format shows; a page has a limit of its own for each game.
std::int64_t piece_limit(PictureFormat format, std::int64_t most_in_html);

/// Throws TooLarge, naming the options that help. The terminal has no limit, since it can give an overview.
void check_pieces_shown(std::int64_t shown, std::int64_t most_in_html, bool has_gadgets, bool has_breaks,
                        const DrawOptions& options);

/// Applies the options' gadget and title, and checks the size of what is left.
drawing::Scene focused(drawing::Scene scene, std::int64_t most_in_html, const DrawOptions& options);

}  // namespace gadgetry::scenes
