#pragma once

#include <gadgetry/formats/emitter.hpp>
#include <gadgetry/reductions/chain.hpp>
#include <gadgetry/workflows/crossing.hpp>
#include <gadgetry/workflows/decision.hpp>

#include <optional>
#include <ostream>

namespace gadgetry {

/// A round trip through a chain.
struct Trip {
  Decision source;
  Decision target;
  Crossing lifted;
  Crossing extracted;
  /// Whether the answers are equal and no crossing failed; nothing if a side is undecided.
  std::optional<bool> agree;
};

/// Solves each side on its own, within the limits for each, and carries each solution across.
Trip run_trip(const Chain& chain, const SearchLimits& limits = {}, const SizeLimit& size_limit = {});

/// The report's keys, for a map that the caller has begun.
void emit_trip(Emitter& out, const Chain& chain, const Trip& trip);
void save_trip(std::ostream& out, Format format, const Chain& chain, const Trip& trip);

}  // namespace gadgetry
