#include "cli/files.hpp"
#include "cli/search.hpp"
#include "cli/sources.hpp"
#include "commands/campaign.hpp"
#include "commands/commands.hpp"
#include <gadgetry/workflows/round_trip.hpp>

namespace gadgetry::cli {
namespace {

int run(const Arguments& arguments) {
  if (arguments.has("random")) return run_random_round_trips(arguments);
  arguments.forbid({"problem", "family", "shard", "save"}, "without --random");
  if (arguments.operands().empty()) throw InputError("give SOURCE (- for standard input), or --random N");
  const Format format = output_format(arguments);
  const Reduced reduced = reduce_input(arguments);
  Destination destination(arguments);
  const RoundTrip trip = round_trip(reduced, search_limits(arguments), size_limit(arguments));
  destination.write([&](std::ostream& out) { write_round_trip(out, format, reduced, trip); });
  return !trip.agree ? kUndecided : *trip.agree ? kDone : kRejected;
}

}  // namespace

Command roundtrip_command() {
  return {
      "roundtrip",
      "Reduce, solve both sides, compare, and carry each solution across.",
      {"[SOURCE]"},
      "Reports both sizes, both answers, how each was reached and what it assumes. The target's solver never "
      "sees the source. With -o report.html, both sides are drawn in one page. With --random, it checks many "
      "generated sources, half of them no-instances, and shrinks and saves any disagreement.",
      Options{variant_option(),
              size_factor_option(),
              {"scale", "N", "As for reduce; with --random, the scale of the sources (default: 2 or 3)."},
              shuffle_option(),
              {"bare", "", "Accepted as for reduce; the target's solver sees a bare instance in any case."},
              {"seed", "S", "For --random and --shuffle-colors. Default: 1."}} +
          campaign_options() + search_options("For each side; 0 for no limit. Default: 60.") +
          output_options() + input_options(),
      {"gadgetry roundtrip examples/4-partition-paper.yaml",
       "gadgetry roundtrip --random 100 --seed 5 --shard 1/4 --format jsonl"},
      run};
}

}  // namespace gadgetry::cli
