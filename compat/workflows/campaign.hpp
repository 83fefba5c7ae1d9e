#pragma once

#include <gadgetry/generators/generate.hpp>
#include <gadgetry/workflows/campaign_summary.hpp>
#include <gadgetry/workflows/round_trip.hpp>

#include <functional>
#include <vector>

namespace gadgetry {

/// Many round trips on generated sources. Case i depends only on i and these options, never on the shard,
/// so any machine can run any part. Even cases are yes-instances, and odd ones no-instances.
struct Campaign {
  std::int64_t cases = 0;
  std::uint64_t seed = 1;
  std::vector<const Reduction*> reductions;  ///< Taken in turn, two cases each.
  std::string family = "planted";
  std::optional<std::int64_t> scale;  ///< By default drawn from 2 to the reduction's quick scale.
  ReductionOptions reduction;         ///< Its variant and scale are not used.
  std::int64_t shard = 0;             ///< Runs the cases that equal this modulo `shards`.
  std::int64_t shards = 1;
};

struct CampaignCase {
  std::int64_t number = 0;
  const Reduction* reduction = nullptr;
  GenerateOptions recipe;
  Answer source = Answer::unknown;
  Answer target = Answer::unknown;
  std::optional<bool> agree;
  std::string note;                ///< What went wrong, or why the case is undecided.
  std::optional<Instance> shrunk;  ///< For a disagreement: a smallest source found that still shows one.
};

/// Runs one case on each thread, each within the limits, and reports them in order from the calling thread.
CampaignSummary run_campaign(const Campaign& campaign, const SearchLimits& limits,
                             const std::function<void(const CampaignCase&)>& report);

/// The keys of one case, for a map that the caller has begun.
void emit_case(Emitter& out, const CampaignCase& result);

}  // namespace gadgetry
