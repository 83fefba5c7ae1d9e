#include "cli/files.hpp"
#include "cli/search.hpp"
#include "cli/sources.hpp"
#include "commands/commands.hpp"
#include "commands/generate_set.hpp"
#include <gadgetry/support/text.hpp>

namespace gadgetry::cli {
namespace {

int run_generate(const Arguments& arguments) {
  if (arguments.has("count")) return run_generate_set(arguments);
  for (const Option& option : set_options()) arguments.forbid({option.name.c_str()}, "without --count");
  const CommandLimits limits(arguments, /*default_seconds=*/0);
  const Format format = output_format(arguments);
  Destination destination(arguments);
  const GeneratedSource source = generate_source(arguments, find_problem(arguments.operands()[0]).kind());
  write_with_solution(arguments, source.generated, [&] {
    destination.write(
        [&](std::ostream& out) { save_instance(out, format, source.generated.instance, source.origin); });
  });
  return kDone;
}

std::string scale_help() {
  std::vector<std::string> meanings;
  for (const std::string& name : generated_problems())
    meanings.push_back(find_problem(name).generator->scale_meaning + " for " + name);
  return "How many: " + joined(meanings) + ".";
}

}  // namespace

Command generate_command() {
  return {"generate",
          "Make a seeded instance with a known answer, or a benchmark set of them.",
          {"PROBLEM"},
          "Writes an instance of a source problem, with its family and seed. A yes has a planted solution; a "
          "no was confirmed by a solver. With --count, -o names a folder, which gets a set with both answers "
          "and a manifest; the same command resumes it.",
          Options{{"scale", "N", scale_help()}, solution_option()} + generation_options() + set_options() +
              output_options(),
          {"gadgetry generate x3c --scale 20 --seed 3 -o hard.yaml --solution cover.yaml",
           "gadgetry generate 4-partition --scale 5 --answer no",
           "gadgetry generate x3c --count 10 --scales 4..8 --export cnf,lp -o set"},
          run_generate};
}

}  // namespace gadgetry::cli
