#include "cli/sources.hpp"

#include "cli/files.hpp"
#include "cli/search.hpp"
#include "cli/terminal.hpp"
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace gadgetry::cli {
namespace {

constexpr std::uint64_t kDefaultSeed = 1;

Option family_option() {
  Option option{"family", "NAME", "The family of instances. With * for the default:"};
  std::optional<Problem> listing;
  for (const Family& family : families()) {
    option.help += family.problem == listing
                       ? ","
                       : fmt::format("{} for {},", listing ? ";" : "", name_of(family.problem));
    option.help += fmt::format(" {}{}", family.name, family.is_default ? "*" : "");
    listing = family.problem;
    if (std::find(option.choices.begin(), option.choices.end(), family.name) == option.choices.end()) {
      option.choices.push_back(family.name);
    }
  }
  option.help += '.';
  return option;
}

}  // namespace

Options generation_options() {
  return Options{{"seed", "S", "The same family and seed always give the same bytes. Default: 1."},
                 family_option(),
                 {"answer",
                  "yes|no",
                  "A planted yes (the default), or a no that a solver confirmed.",
                  {"yes", "no"}},
                 {"unique", "", "A yes-instance with exactly one solution."},
                 {"unconfirmed", "",
                  "Give an instance even if it is too large to confirm; its answer is then \"unknown\"."},
                 {"nodes", "N",
                  fmt::format("The search nodes to spend on confirming. Default: {}.",
                              kDefaultConfirmationNodes)}} +
         search_options("Also give up after this long. Default: 0, for no limit.");
}

GeneratedSource generate_source(const Arguments& arguments, Problem problem) {
  const auto scale = arguments.whole("scale", 1);
  if (!scale) throw InputError("--scale N is missing: it says how large an instance to generate");
  const GenerateOptions options{
      .problem = problem,
      .scale = *scale,
      .seed = arguments.seed("seed").value_or(kDefaultSeed),
      .family = arguments.text("family").value_or(""),
      .answer = arguments.choice("answer", {"yes", "no"}) == "no" ? Answer::no : Answer::yes,
      .unique = arguments.has("unique"),
      .unconfirmed = arguments.has("unconfirmed")};
  if (options.answer == Answer::no) arguments.forbid({"solution"}, "to a no-instance");
  SearchLimits limits = search_limits(arguments, 0);
  limits.nodes = static_cast<std::uint64_t>(arguments.whole("nodes", 1).value_or(0));
  Generated generated = generate(options, limits);
  if (was_interrupted()) throw Undecided("interrupted");
  stop_at_once_on_interrupt();
  if (generated.answer == Answer::unknown) say("note: the answer is unknown: " + generated.evidence);
  Origin origin{generated.family, options.scale, options.seed, generated.answer,
                options.unique && !options.unconfirmed};
  return {std::move(generated), std::move(origin)};
}

Option solution_option() {
  return {"solution", "FILE", "Also write the generated source's planted solution to FILE."};
}

void write_with_solution(const Arguments& arguments, const Generated& generated,
                         const std::function<void()>& write_main) {
  const auto path = arguments.text("solution");
  if (!path) return write_main();
  OutputFile file(*path);
  write_solution(file.stream(),
                 path->find('.') == std::string::npos ? output_format(arguments) : format_for(*path),
                 generated.instance, generated.solution.value());
  file.prepare();
  write_main();
  file.commit();
}

Option variant_option() {
  Option option{"variant", "NAME"};
  for (const Reduction& reduction : reductions()) {
    if (!reduction.variant.empty()) option.choices.push_back(reduction.variant);
  }
  option.help = fmt::format("For x3c: {}. Default: the first.", joined(option.choices));
  return option;
}

Option size_factor_option() {
  return {
      "size-factor", "F",
      "For 4-partition: multiply the sizes by F, a multiple of 4. Default: the least sound multiple of 28."};
}

Option shuffle_option() { return {"shuffle-colors", "", "Rename the colors at random, from --seed."}; }

ReductionOptions reduction_options(const Arguments& arguments) {
  ReductionOptions options{.variant = arguments.text("variant").value_or(""),
                           .size_factor = arguments.whole("size-factor", INT64_MIN),
                           .limit = size_limit(arguments)};
  if (arguments.has("shuffle-colors")) options.color_seed = arguments.seed("seed").value_or(kDefaultSeed);
  return options;
}

Reduced reduce_aloud(const Instance& source, const ReductionOptions& options) {
  Reduced reduced = reduce(source, options);
  for (const std::string& note : reduced.notes) say("note: " + note);
  for (const std::string& warning : reduced.warnings) say("warning: " + warning);
  return reduced;
}

Reduced reduce_input(const Arguments& arguments, std::optional<Problem> expected) {
  ReductionOptions options = reduction_options(arguments);
  options.scale = arguments.whole("scale", 1).value_or(1);
  const Input input = load(arguments, 0);
  ReadOptions reading = read_options(arguments);
  reading.expected = expected;
  const Instance source = read_instance(input, reading);
  input.at_line(1, [&] { find_reduction(problem_of(source)); });
  try {
    return reduce_aloud(source, options);
  } catch (const TooLarge& refusal) {
    input.fail(1, refusal.what());
  } catch (const InvalidInstance& overflow) {
    input.fail(1, overflow.what());
  }
}

}  // namespace gadgetry::cli
