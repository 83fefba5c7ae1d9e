#pragma once

#include <gadgetry/reductions/reduction.hpp>
#include <gadgetry/workflows/crossing.hpp>
#include <gadgetry/workflows/solve.hpp>

namespace gadgetry {

struct RoundTrip {
  Outcome source;
  Outcome target;
  Crossing lifted;
  Crossing extracted;

  /// Whether the answers are equal and no crossing failed; nothing if a side is undecided.
  std::optional<bool> agree;
};

/// Solves each side on its own, within the limits for each, and carries each solution across.
RoundTrip round_trip(const Reduced& reduced, const SearchLimits& limits = {},
                     const SizeLimit& size_limit = {});

/// The report's keys, for a map that the caller has begun.
void emit_round_trip(Emitter& out, const Reduced& reduced, const RoundTrip& trip);

void write_round_trip(std::ostream& out, Format format, const Reduced& reduced, const RoundTrip& trip);

}  // namespace gadgetry
