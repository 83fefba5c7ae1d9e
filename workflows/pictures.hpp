#pragma once

#include <gadgetry/reductions/chain.hpp>
#include <gadgetry/scenes/options.hpp>
#include <gadgetry/workflows/trip.hpp>

#include <string>
#include <vector>

namespace gadgetry {

/// Draws a game. `chain`, whose target it then is, and `solution` may be null; a rejected solution is drawn
/// up to its fault. Throws InputError for a problem with no board, and TooLarge, naming the option that
/// helps, past the limits.
std::string picture(const AnyInstance& instance, const Chain* chain, const AnySolution* solution,
                    const DrawOptions& options = {});

/// The same with a board for each of several solutions, side by side.
std::string gallery(const AnyInstance& instance, const Chain* chain,
                    const std::vector<AnySolution>& solutions, const DrawOptions& options = {});

/// For DrawOptions::remarks, from the `edit` of load_edited().
inline std::string remark_on_edit(const std::string& edit) {
  return "This file was edited, so " + edit + ". It is drawn as it stands.";
}

/// A round trip as one HTML page: the source, the target and the report. Either solution may be null.
/// A target that has no board, or is too large to draw, is left out, with a note.
std::string report_page(const Chain& chain, const AnySolution* of_source, const AnySolution* of_target,
                        const std::string& report_text);
/// The same with the trip's solutions, and its report in words.
std::string report_page(const Chain& chain, const Trip& trip);

}  // namespace gadgetry
