#include <gadgetry/reductions/comparison.hpp>
#include <gadgetry/reductions/copies.hpp>
#include <gadgetry/reductions/recoloring.hpp>
#include <gadgetry/reductions/reduction.hpp>
#include <gadgetry/support/errors.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <utility>

namespace gadgetry {
namespace {

const Reduction& reduction_of(const Reduced& reduced) {
  return find_reduction(problem_of(reduced.source), reduced.record.variant);
}

void require_valid(const Instance& instance, const Solution& solution, std::string_view otherwise) {
  const Verdict verdict = verify(instance, solution);
  if (!verdict.valid) throw Rejection(fmt::format("{}: {}", otherwise, verdict.reason));
}

}  // namespace

const Reduction& find_reduction(Problem source, const std::string& variant) {
  std::vector<std::string> variants;
  for (const Reduction& reduction : reductions()) {
    if (reduction.source != source) continue;
    if (variant.empty() || reduction.variant == lowercase(variant)) return reduction;
    variants.push_back(reduction.variant);
  }
  if (variants.empty()) {
    throw InputError(fmt::format(
        "no reduction starts from {}; the sources are x3c, 4-partition and dominating-set", name_of(source)));
  }
  if (variants.size() == 1) {
    throw InputError(fmt::format("the reduction from {} has no variants, so {} does not apply",
                                 name_of(source), in_quotes(variant)));
  }
  throw InputError(fmt::format("unknown variant {}; {}", in_quotes(variant), suggestion(variant, variants)));
}

Reduced reduce(const Instance& source, const ReductionOptions& options) {
  const Reduction& reduction = find_reduction(problem_of(source), options.variant);
  if (options.scale < 1) throw InputError(fmt::format("the scale is {}; it must be positive", options.scale));
  const bool has_size_factor = reduction.source == Problem::four_partition;
  if (options.size_factor && !has_size_factor) {
    throw InputError(
        fmt::format("a size factor applies to 4-partition, not to {}", name_of(reduction.source)));
  }
  Instance recorded = has_size_factor ? source : disjoint_copies(source, options.scale, options.limit);
  Construction built = reduction.reduce(recorded, options);
  if (options.color_seed) built.target = with_shuffled_color_names(built.target, *options.color_seed);
  ReductionRecord record{.name = reduction.name,
                         .variant = reduction.variant,
                         .size_factor = built.size_factor,
                         .color_seed = options.color_seed};
  return {std::move(built), std::move(recorded), std::move(record)};
}

Reduced restore(const Instance& source, const ReductionRecord& record, const Instance& target,
                const SizeLimit& limit) {
  const Reduction& reduction = find_reduction(problem_of(source), record.variant);
  if (record.name != reduction.name) {
    throw InputError(fmt::format("the reduction {} does not match a source of {}, which takes '{}'",
                                 in_quotes(record.name), name_of(reduction.source), reduction.name));
  }
  if (record.version != ReductionRecord{}.version) {
    throw InputError(fmt::format("this release does not know version {} of the reduction {}", record.version,
                                 record.name));
  }
  Reduced rebuilt = reduce(source, {.variant = record.variant,
                                    .size_factor = record.size_factor,
                                    .color_seed = record.color_seed,
                                    .limit = limit});
  if (const auto difference = first_difference(target, rebuilt.target)) {
    throw InputError(fmt::format("the source no longer matches the instance: {}", *difference));
  }
  return rebuilt;
}

Solution lift(const Reduced& reduced, const Solution& of_source, const SizeLimit& limit) {
  require_valid(reduced.source, of_source, "the solution of the source is rejected");
  if (const auto* game = std::get_if<Kingdomino>(&reduced.target)) {
    limit.check_pieces(game->domino_count(), "dominoes would be needed for the tiling");
  }
  Solution lifted = reduction_of(reduced).lift(reduced, of_source);
  require_valid(reduced.target, lifted, "the lifted solution is rejected");
  return lifted;
}

Solution extract(const Reduced& reduced, const Solution& of_target) {
  require_valid(reduced.target, of_target, "the solution of the target is rejected");
  std::string otherwise = "the solution of the target is valid, but yields no solution of the source";
  if (!reduced.warnings.empty()) otherwise += ", which an unsound size factor allows";
  Solution extracted = reduction_of(reduced).extract(reduced, of_target);
  require_valid(reduced.source, extracted, otherwise);
  return extracted;
}

}  // namespace gadgetry
