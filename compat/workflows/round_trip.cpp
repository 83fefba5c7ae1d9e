#include <gadgetry/conversions.hpp>
#include <gadgetry/workflows/round_trip.hpp>
#include <gadgetry/workflows/trip.hpp>

#include <ostream>

namespace gadgetry {

using namespace compat;

namespace {

Trip trip_of(const RoundTrip& trip) {
  return {view(trip.source), view(trip.target), trip.lifted, trip.extracted, trip.agree};
}

}  // namespace

RoundTrip round_trip(const Reduced& reduced, const SearchLimits& limits, const SizeLimit& size_limit) {
  const Trip trip = run_trip(view(reduced), limits, size_limit);
  return {closed(trip.source), closed(trip.target), trip.lifted, trip.extracted, trip.agree};
}

void emit_round_trip(Emitter& out, const Reduced& reduced, const RoundTrip& trip) {
  emit_trip(out, view(reduced), trip_of(trip));
}

void write_round_trip(std::ostream& out, Format format, const Reduced& reduced, const RoundTrip& trip) {
  save_trip(out, format, view(reduced), trip_of(trip));
}

}  // namespace gadgetry
