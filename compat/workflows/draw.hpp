#pragma once

#include <gadgetry/problems/instance.hpp>
#include <gadgetry/reductions/reduction.hpp>
#include <gadgetry/scenes/options.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gadgetry {

/// Draws a Two Dots or Kingdomino instance, or a drafting game. `reduced` and `solution` may be null; a
/// rejected solution is drawn up to its fault. Throws InputError for another problem, and TooLarge, naming
/// the option that helps, past the limits.
std::string draw(const Instance& instance, const Reduced* reduced, const Solution* solution,
                 const DrawOptions& options = {});

/// A round trip as one HTML page: the source, the target and the report. Either solution may be null.
/// A target that is too large to draw is left out, with a note.
std::string draw_report(const Reduced& reduced, const Solution* of_source, const Solution* of_target,
                        const std::string& report_text);

}  // namespace gadgetry
