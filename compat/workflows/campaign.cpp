#include <gadgetry/conversions.hpp>
#include <gadgetry/workflows/campaign.hpp>
#include <gadgetry/workflows/random_trips.hpp>

#include <deque>
#include <functional>

namespace gadgetry {

using namespace compat;

CampaignSummary run_campaign(const Campaign& campaign, const SearchLimits& limits,
                             const std::function<void(const CampaignCase&)>& report) {
  RandomTrips trips{.cases = campaign.cases,
                    .seed = campaign.seed,
                    .family = campaign.family,
                    .scale = campaign.scale,
                    .chain = opened(campaign.reduction),
                    .shard = campaign.shard,
                    .shards = campaign.shards};
  // Copies, since a caller's Reduction may have a quick scale of its own.
  std::deque<Reducer> steps;
  for (const Reduction* reduction : campaign.reductions) {
    steps.push_back(reducer_of(reduction->source, reduction->variant));
    steps.back().quick_scale = reduction->quick_scale;
    trips.routes.push_back({&steps.back()});
  }
  return run_random_trips(trips, limits, [&](const RandomTrip& trip) {
    const Reduction* reduction = campaign.reductions[trip.number / 2 % std::ssize(campaign.reductions)];
    const generation::Request& recipe = trip.recipe;
    const GenerateOptions options{reduction->source, recipe.scale, recipe.seed, recipe.family, recipe.answer};
    CampaignCase result{trip.number, reduction, options, trip.source, trip.target, trip.agree, trip.note};
    if (trip.shrunk) result.shrunk = closed(*trip.shrunk);
    report(result);
  });
}

void emit_case(Emitter& out, const CampaignCase& result) {
  const GenerateOptions& recipe = result.recipe;
  const generation::Request request{recipe.scale, recipe.seed, recipe.family, recipe.answer};
  const Route route{&reducer_of(result.reduction->source, result.reduction->variant)};
  emit_random_trip(out,
                   {result.number, route, request, result.source, result.target, result.agree, result.note});
}

}  // namespace gadgetry
