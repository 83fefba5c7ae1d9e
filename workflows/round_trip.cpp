#include <gadgetry/formats/write.hpp>
#include <gadgetry/support/errors.hpp>
#include <gadgetry/support/limit_scope.hpp>
#include <gadgetry/support/text.hpp>
#include <gadgetry/workflows/round_trip.hpp>

#include <fmt/format.h>

namespace gadgetry {
namespace {

using Status = Crossing::Status;

std::string describe(const Solution& solution) {
  switch (problem_of(solution)) {
    case Problem::x3c: return "a cover of " + counted(std::ssize(std::get<Cover>(solution).sets), "set");
    case Problem::four_partition:
      return "a partition into " + counted(std::ssize(std::get<Partition>(solution).bins), "bin");
    case Problem::dominating_set:
      return "a set of " + counted(std::ssize(std::get<VertexSet>(solution).vertices), "vertex", "vertices");
    case Problem::two_dots: return "a play of " + counted(std::ssize(std::get<Play>(solution).moves), "move");
    default:
      return "a tiling of " +
             counted(std::ssize(std::get<Tiling>(solution).placements), "domino", "dominoes");
  }
}

template <class Carry>
Crossing cross(const Outcome& from, bool& cut_short, const Carry& carry) {
  if (from.answer != Answer::yes) return {Status::skipped, "there is no solution to carry"};
  try {
    return {Status::verified, fmt::format("{} became {}, which the referee accepts", describe(*from.solution),
                                          describe(carry(*from.solution)))};
  } catch (const Rejection& rejection) {
    return {Status::failed, rejection.what()};
  } catch (const TooLarge& refusal) {
    return {Status::skipped, refusal.what()};
  } catch (const Undecided& undecided) {
    cut_short = true;
    return {Status::skipped, undecided.what()};
  }
}

void emit_side(Emitter& out, const char* key, const Instance& instance, const Outcome& outcome) {
  out.begin_map(key);
  out.field("problem", out.text(name_of(problem_of(instance))));
  out.field("size", out.text(describe_size(instance)));
  emit_finding(out, outcome);
  out.end();
}

void emit_crossing(Emitter& out, const char* key, const Crossing& crossing) {
  const char* status = crossing.status == Status::verified ? "verified"
                       : crossing.status == Status::failed ? "failed"
                                                           : "skipped";
  out.field(key, out.text(fmt::format("{}: {}", status, crossing.detail)));
}

}  // namespace

RoundTrip round_trip(const Reduced& reduced, const SearchLimits& limits, const SizeLimit& size_limit) {
  RoundTrip trip;
  bool cut_short = false;
  {
    const LimitScope source_side(limits, size_limit);
    trip.source = solve(reduced.source, limits, size_limit);
    trip.lifted = cross(trip.source, cut_short,
                        [&](const Solution& found) { return lift(reduced, found, size_limit); });
  }
  const LimitScope target_side(limits, size_limit);
  trip.target = solve(reduced.target, limits, size_limit);
  trip.extracted =
      cross(trip.target, cut_short, [&](const Solution& found) { return extract(reduced, found); });
  if (trip.source.answer != Answer::unknown && trip.target.answer != Answer::unknown) {
    trip.agree = trip.source.answer == trip.target.answer && trip.lifted.status != Status::failed &&
                 trip.extracted.status != Status::failed;
  }
  if (cut_short && trip.agree == true) trip.agree.reset();
  return trip;
}

void emit_round_trip(Emitter& out, const Reduced& reduced, const RoundTrip& trip) {
  const ReductionRecord& record = reduced.record;
  std::vector<std::pair<std::string, Emitter::Inline>> reduction{{"name", out.text(record.name)}};
  if (!record.variant.empty()) reduction.emplace_back("variant", out.text(record.variant));
  if (record.size_factor) reduction.emplace_back("size_factor", Emitter::number(*record.size_factor));
  out.field("reduction", out.map(reduction));
  emit_side(out, "source", reduced.source, trip.source);
  emit_side(out, "target", reduced.target, trip.target);
  emit_crossing(out, "lift", trip.lifted);
  emit_crossing(out, "extract", trip.extracted);
  out.field("agree", trip.agree ? Emitter::boolean(*trip.agree) : Emitter::null());
}

void write_round_trip(std::ostream& out, Format format, const Reduced& reduced, const RoundTrip& trip) {
  Emitter emitter(out, format);
  emitter.field("format_version", Emitter::number(kFormatVersion));
  emit_round_trip(emitter, reduced, trip);
  emitter.finish();
}

}  // namespace gadgetry
