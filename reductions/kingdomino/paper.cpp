#include <gadgetry/reductions/kingdomino/padding.hpp>
#include <gadgetry/reductions/kingdomino/paper.hpp>
#include <gadgetry/support/checked.hpp>
#include <gadgetry/support/text.hpp>

#include <boost/pending/disjoint_sets.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace gadgetry {
namespace {

void explain(const FourPartition& source, const Blueprint& blueprint, bool factor_was_given,
             Construction& built) {
  const std::int64_t factor = *built.size_factor;
  const std::int64_t sound = sound_size_factor(source);
  if (source.bin_count() < kFewestBins) {
    built.notes.push_back(fmt::format(
        "padded from {} to {} with the items ({}, 1, 1, 1), because the paper's contour needs three bins",
        counted(source.bin_count(), "bin"), kFewestBins, source.bin_size() - 3));
  }
  if (factor != kPaperSizeFactor) {
    const bool repair = !factor_was_given && factor == sound;
    built.notes.push_back(fmt::format(
        "the size factor is {}, not the paper's {}{}", factor, kPaperSizeFactor,
        repair ? ": with shorter arms, an inside-out tiling could reach the target without a partition"
               : ""));
  }
  if (factor < kPaperSizeFactor) {
    built.warnings.push_back(
        fmt::format("with a size factor below {}, five items may enter one bin, so the reduction may be "
                    "wrong, and lift may "
                    "find no layout",
                    kPaperSizeFactor));
  }
  if (!blueprint.has_long_arms()) {
    built.warnings.push_back(fmt::format(
        "the arms are short ({} dominoes, where the proof needs {}), so a no-instance may reach the target "
        "inside out; a size factor of {} is sound",
        blueprint.frame.arm_length(), blueprint.frame.guide_length(), sound));
  }
}

Construction reduce_items(const Instance& instance, const ReductionOptions& options) {
  const auto& source = std::get<FourPartition>(instance);
  const std::int64_t chosen = options.size_factor.value_or(sound_size_factor(source));
  if (chosen < 4 || chosen % 4 != 0) {
    throw InputError(fmt::format("the size factor is {}; it must be a positive multiple of 4", chosen));
  }
  const std::int64_t factor = (Checked{chosen} * options.scale).value();
  const Blueprint blueprint = blueprint_of(padded(source), factor);
  auto [game, labels] = build_sequence(blueprint);
  Construction built{.target = std::move(game), .labels = std::move(labels), .size_factor = factor};
  explain(source, blueprint, options.size_factor.has_value(), built);
  return built;
}

Solution lift_partition(const Reduced& reduced, const Solution& partition) {
  const auto& source = std::get<FourPartition>(reduced.source);
  auto tiling = intended_tiling(blueprint_of(reduced), pad_partition(source, std::get<Partition>(partition)));
  if (!tiling) {
    throw Rejection(
        fmt::format("found no layout for the items of one bin at size factor {}; use a multiple of {}",
                    *reduced.size_factor, kPaperSizeFactor));
  }
  return std::move(*tiling);
}

// An item is in the bin whose anchor shares its region of the anchor color. That reads only adjacency, so
// it does not matter how the tiling is turned, mirrored or filled.
Partition bins_by_anchor(const gadgets::Frame& frame, const Kingdomino& game, const Tiling& tiling) {
  // Nodes 0 .. m-1 are the bins' anchors, and the items follow.
  std::map<Cell, int> node_at;
  std::size_t played = 0;
  int next_bin = 0;
  int next_item = frame.bins;
  for (const auto& [domino, count] : game.runs()) {
    const bool is_item = domino.colors[0] == frame.anchor();
    if (is_item || domino.colors[1] == frame.anchor()) {
      const int node = is_item ? next_item++ : next_bin++;
      for (std::int64_t copy = 0; copy < count; ++copy) {
        const auto& placement = tiling.placements[played + copy];
        if (placement) node_at[is_item ? placement->first : placement->second] = node;
      }
    }
    played += count;
  }
  boost::disjoint_sets_with_storage<> regions(next_item);
  for (const auto& [cell, node] : node_at) {
    for (const Cell step : kSteps) {
      if (const auto other = node_at.find(cell + step); other != node_at.end()) {
        regions.union_set(node, other->second);
      }
    }
  }
  std::map<int, int> bin_of_region;
  for (int bin = 0; bin < frame.bins; ++bin) bin_of_region.emplace(regions.find_set(bin), bin);
  Partition partition{std::vector<std::vector<int>>(frame.bins)};
  for (int item = 0; item < frame.items(); ++item) {
    const auto bin = bin_of_region.find(regions.find_set(frame.bins + item));
    if (bin != bin_of_region.end()) partition.bins[bin->second].push_back(item);
  }
  return partition;
}

Solution extract_partition(const Reduced& reduced, const Solution& tiling) {
  const auto& source = std::get<FourPartition>(reduced.source);
  Partition partition = bins_by_anchor(blueprint_of(reduced).frame, std::get<Kingdomino>(reduced.target),
                                       std::get<Tiling>(tiling));
  // Bins that are no partition go back as they are, for the source's referee to say what is wrong.
  if (!verify(padded(source), partition).valid) return partition;
  return unpad_partition(source, std::move(partition));
}

}  // namespace

std::int64_t sound_size_factor(const FourPartition& source) {
  const gadgets::Frame frame{.bins = std::max(source.bin_count(), kFewestBins)};
  // Each 28 in the factor adds 7 dominoes to an arm for each unit of bin size.
  const std::int64_t growth = (Checked{source.bin_size()} * (kPaperSizeFactor / 4)).value();
  const std::int64_t missing = frame.guide_length() - frame.arm_length();
  return kPaperSizeFactor * ((missing - 1) / growth + 1);
}

Blueprint blueprint_of(const Reduced& reduced) {
  return blueprint_of(padded(std::get<FourPartition>(reduced.source)), reduced.size_factor.value());
}

Reduction four_partition_reduction() {
  return {"4part2kingdomino", "", Problem::four_partition, Problem::kingdomino, reduce_items, lift_partition,
          extract_partition,
          /*quick_scale=*/5};
}

}  // namespace gadgetry
