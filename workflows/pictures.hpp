#pragma once

#include <gadgetry/reductions/chain.hpp>
#include <gadgetry/scenes/options.hpp>

#include <string>

namespace gadgetry {

/// Draws a game. `chain`, whose target it then is, and `solution` may be null; a rejected solution is drawn
/// up to its fault. Throws InputError for a problem with no board, and TooLarge, naming the option that
/// helps, past the limits.
std::string picture(const AnyInstance& instance, const Chain* chain, const AnySolution* solution,
                    const DrawOptions& options = {});

/// A round trip as one HTML page: the source, the target and the report. Either solution may be null.
/// A target that has no board, or is too large to draw, is left out, with a note.
std::string report_page(const Chain& chain, const AnySolution* of_source, const AnySolution* of_target,
                        const std::string& report_text);

}  // namespace gadgetry
