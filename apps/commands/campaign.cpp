#include "commands/campaign.hpp"

#include "cli/files.hpp"
#include "cli/search.hpp"
#include "cli/sources.hpp"
#include "cli/terminal.hpp"
#include <gadgetry/formats/numbers.hpp>
#include <gadgetry/support/text.hpp>
#include <gadgetry/workflows/campaign.hpp>

#include <fmt/format.h>

#include <filesystem>
#include <sstream>

namespace gadgetry::cli {
namespace {

std::vector<const Reduction*> chosen_reductions(const Arguments& arguments) {
  std::optional<Problem> problem;
  if (arguments.has("size-factor")) problem = Problem::four_partition;
  if (arguments.has("variant")) problem = Problem::x3c;
  if (!arguments.operands().empty()) problem = problem_named(arguments.operands()[0]);
  if (arguments.has("problem")) problem = problem_named(*arguments.text("problem"));
  if (problem) {
    const Reduction& named = find_reduction(*problem, arguments.text("variant").value_or(""));
    return {&named};
  }
  std::vector<const Reduction*> all;
  for (const Reduction& reduction : reductions()) all.push_back(&reduction);
  return all;
}

void read_shard(const std::string& text, Campaign& campaign) {
  const std::size_t slash = text.find('/');
  if (slash != std::string::npos) {
    campaign.shard = parse_whole_number(text.substr(0, slash), "the shard");
    campaign.shards = parse_whole_number(text.substr(slash + 1), "the number of shards");
  }
  if (slash == std::string::npos || campaign.shards < 1 || campaign.shard < 0 ||
      campaign.shard > campaign.shards) {
    throw InputError(fmt::format("--shard is {}; it must be I/N, with I from 1 to N", in_quotes(text)));
  }
}

std::string save(const Arguments& arguments, const Campaign& campaign, const CampaignCase& result) {
  const std::filesystem::path folder = arguments.text("save").value_or(".");
  std::error_code reported_when_opening;
  std::filesystem::create_directories(folder, reported_when_opening);
  std::string path = folder / fmt::format("disagreement-{}-{}.yaml", campaign.seed, result.number);
  std::string replay = "gadgetry roundtrip THIS_FILE";
  if (!result.reduction->variant.empty()) replay += " --variant " + result.reduction->variant;
  if (campaign.reduction.size_factor) {
    replay += fmt::format(" --size-factor {}", *campaign.reduction.size_factor);
  }
  OutputFile file(path);
  file.stream() << "# To see the disagreement: " << replay << '\n';
  write_instance(file.stream(), Format::yaml, *result.shrunk);
  file.commit();
  say(fmt::format("case {} disagrees ({}); its shrunk source is in {}", result.number, result.note,
                  printable(path)));
  return path;
}

}  // namespace

Options campaign_options() {
  return {{"random", "N",
           "Check N generated sources instead of SOURCE. With --format jsonl, write a line for each."},
          {"problem",
           "NAME",
           "With --random: only this source problem's reduction. Default: all reductions in turn.",
           {"x3c", "4-partition", "dominating-set"}},
          {"family", "NAME", "With --random: the family of sources. Default: planted."},
          {"shard", "I/N",
           "With --random: run only the I-th of N equal parts. I runs from 1 to N, or from 0 to N-1."},
          {"save", "DIR", "With --random: where shrunk disagreements go. Default: the current folder."}};
}

int run_random_round_trips(const Arguments& arguments) {
  if (output_extension(arguments) == ".html") {
    throw InputError("a page shows one round trip, so it does not go with --random");
  }
  Campaign campaign{.cases = *arguments.whole("random", 1),
                    .reductions = chosen_reductions(arguments),
                    .scale = arguments.whole("scale", 1),
                    .reduction = reduction_options(arguments)};
  campaign.seed = arguments.seed("seed").value_or(campaign.seed);
  campaign.family = arguments.text("family").value_or(campaign.family);
  if (const auto shard = arguments.text("shard")) read_shard(*shard, campaign);
  const Format format = output_format(arguments);
  const bool line_each = format == Format::json_lines;
  Destination destination(arguments);

  // Lines for a file wait here, so that an interrupted campaign can leave an older file as it was.
  std::ostringstream waiting;
  std::vector<Emitter::Inline> saved;
  const CampaignSummary summary =
      run_campaign(campaign, search_limits(arguments), [&](const CampaignCase& result) {
        if (result.shrunk) saved.push_back(Emitter::quoted(save(arguments, campaign, result)));
        if (line_each) {
          Emitter line(waiting, format);
          emit_case(line, result);
          if (result.shrunk) line.field("saved", saved.back());
          line.finish();
          if (!arguments.has("output")) print(std::exchange(waiting, {}).str());
        }
        show_status(
            fmt::format("case {} of {}", with_commas(result.number + 1), with_commas(campaign.cases)));
      });

  destination.write([&](std::ostream& out) {
    out << waiting.view();
    if (line_each) return;
    Emitter report(out, format);
    report.field("format_version", Emitter::number(kFormatVersion));
    emit_summary(report, summary);
    if (!saved.empty()) report.field("saved", Emitter::list(saved));
    report.finish();
  });
  if (summary.disagreed > 0) return kRejected;
  return summary.undecided > 0 || summary.interrupted ? kUndecided : kDone;
}

}  // namespace gadgetry::cli
