#include <gadgetry/support/errors.hpp>
#include <gadgetry/support/limit_scope.hpp>
#include <gadgetry/support/parallel.hpp>
#include <gadgetry/support/random.hpp>
#include <gadgetry/workflows/campaign.hpp>
#include <gadgetry/workflows/shrink.hpp>

#include <algorithm>

namespace gadgetry {
namespace {

bool interrupted(const SearchLimits& limits) { return limits.interrupt != nullptr && *limits.interrupt; }

std::string explain(const RoundTrip& trip) {
  for (const Crossing* crossing : {&trip.lifted, &trip.extracted}) {
    if (crossing->status == Crossing::Status::failed) return crossing->detail;
  }
  if (trip.source.answer == Answer::unknown) return trip.source.note;
  if (trip.target.answer == Answer::unknown) return trip.target.note;
  if (!trip.agree) return "the limits ran out while a solution was carried across";
  return *trip.agree ? "" : "the answers differ";
}

CampaignCase run_case(const Campaign& campaign, std::int64_t number, const SearchLimits& limits) {
  CampaignCase result{.number = number,
                      .reduction = campaign.reductions[number / 2 % std::ssize(campaign.reductions)]};
  Random random(campaign.seed, static_cast<std::uint64_t>(number));
  // A seed of 53 bits survives readers that hold JSON numbers as doubles.
  result.recipe = {.problem = result.reduction->source,
                   .scale = campaign.scale.value_or(random.between(2, result.reduction->quick_scale)),
                   .seed = random.next() >> 11,
                   .family = campaign.family,
                   .answer = number % 2 == 0 ? Answer::yes : Answer::no};
  ReductionOptions options = campaign.reduction;
  options.variant = result.reduction->variant;
  options.scale = 1;
  const auto limited = [&](const auto& work) {
    const LimitScope scope(limits);
    return work();
  };
  const auto trip_from = [&](const Instance& source) {
    return round_trip(limited([&] { return reduce(source, options); }), limits, options.limit);
  };
  try {
    const Instance source = limited([&] { return generate(result.recipe, limits).instance; });
    const RoundTrip trip = trip_from(source);
    result.source = trip.source.answer;
    result.target = trip.target.answer;
    result.agree = trip.agree;
    result.note = explain(trip);
    if (trip.agree == false) {
      result.shrunk = source;  // This remains if a limit stops the shrinking.
      result.shrunk =
          shrink(source, [&](const Instance& smaller) { return trip_from(smaller).agree == false; });
    } else if (result.source != Answer::unknown && result.source != result.recipe.answer) {
      result.agree = false;
      result.note = "the source's solver contradicts the generator";
      result.shrunk = source;
    }
  } catch (const Undecided& undecided) {
    if (!result.agree) result.note = undecided.what();
  }
  return result;
}

void tally(const CampaignCase& result, CampaignSummary& summary) {
  ++summary.cases;
  if (!result.agree) {
    ++summary.undecided;
  } else if (!*result.agree) {
    ++summary.disagreed;
  } else {
    ++(result.source == Answer::yes ? summary.yes : summary.no);
  }
}

}  // namespace

CampaignSummary run_campaign(const Campaign& campaign, const SearchLimits& limits,
                             const std::function<void(const CampaignCase&)>& report) {
  if (campaign.reductions.empty() || campaign.shards < 1 || campaign.shard < 0) {
    throw InputError("a campaign needs a reduction, and a shard out of a positive number of shards");
  }
  const unsigned threads = std::max(limits.threads, 1U);
  SearchLimits each = limits;
  each.threads = 1;
  each.memory_bytes /= threads;
  each.progress = nullptr;

  const std::int64_t first = campaign.shard % campaign.shards;
  const std::int64_t count = campaign.cases > first ? (campaign.cases - first - 1) / campaign.shards + 1 : 0;
  const std::int64_t batch_size = 64 * std::int64_t{threads};
  CampaignSummary summary;
  while (summary.cases < count && !summary.interrupted) {
    std::vector<CampaignCase> batch(static_cast<std::size_t>(std::min(batch_size, count - summary.cases)));
    parallel_for(batch.size(), threads, [&](std::size_t i) {
      const std::int64_t number = first + (summary.cases + static_cast<std::int64_t>(i)) * campaign.shards;
      if (!interrupted(limits)) batch[i] = run_case(campaign, number, each);
    });
    for (const CampaignCase& result : batch) {
      summary.interrupted = !result.agree && interrupted(limits);
      if (summary.interrupted) break;
      tally(result, summary);
      report(result);
    }
  }
  return summary;
}

void emit_case(Emitter& out, const CampaignCase& result) {
  out.field("case", Emitter::number(result.number));
  out.field("problem", out.text(name_of(result.recipe.problem)));
  out.field("reduction", out.text(result.reduction->name));
  if (!result.reduction->variant.empty()) out.field("variant", out.text(result.reduction->variant));
  out.field("family", out.text(result.recipe.family));
  out.field("scale", Emitter::number(result.recipe.scale));
  out.field("seed", {std::to_string(result.recipe.seed)});
  out.field("source", out.map({{"answer", out.text(to_string(result.source))}}));
  out.field("target", out.map({{"answer", out.text(to_string(result.target))}}));
  out.field("agree", result.agree ? Emitter::boolean(*result.agree) : Emitter::null());
  if (!result.note.empty()) out.field("note", out.text(result.note));
}

void emit_summary(Emitter& out, const CampaignSummary& summary) {
  out.field("cases", Emitter::number(summary.cases));
  out.field("agreed_yes", Emitter::number(summary.yes));
  out.field("agreed_no", Emitter::number(summary.no));
  out.field("disagreed", Emitter::number(summary.disagreed));
  out.field("undecided", Emitter::number(summary.undecided));
  if (summary.interrupted) out.field("interrupted", Emitter::boolean(true));
  const bool open = summary.disagreed == 0 && (summary.undecided > 0 || summary.interrupted);
  out.field("agree", open ? Emitter::null() : Emitter::boolean(summary.disagreed == 0));
}

}  // namespace gadgetry
