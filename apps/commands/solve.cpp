#include "cli/files.hpp"
#include "cli/search.hpp"
#include "cli/terminal.hpp"
#include "commands/commands.hpp"
#include <gadgetry/workflows/decision.hpp>
#include <gadgetry/workflows/proving.hpp>

namespace gadgetry::cli {
namespace {

int run_with_proof(const Arguments& arguments) {
  const CommandLimits limits(arguments);
  const Format format = output_format(arguments);
  const AnyInstance instance = instance_operand(arguments);
  Destination destination(arguments);
  OutputFile proof(*arguments.text("proof"));
  const Proved proved = decide_and_prove(instance, search_limits(arguments), size_limit(arguments));
  if (proved.drat) {
    proof.stream() << *proved.drat;
    proof.prepare();
  }
  destination.write([&](std::ostream& out) { save_decision(out, format, instance, proved.decision); });
  if (proved.drat) {
    proof.commit();
  } else if (proof.would_replace()) {
    say("note: there is no proof to write, so the file of --proof is left as it was");
  }
  return proved.drat || proved.decision.answer == Answer::yes ? kDone : kUndecided;
}

int run_solve(const Arguments& arguments) {
  if (arguments.has("proof")) return run_with_proof(arguments);
  const CommandLimits limits(arguments);
  const Format format = output_format(arguments);
  const AnyInstance instance = instance_operand(arguments);
  Destination destination(arguments);
  const Decision outcome = decide(instance, search_limits(arguments), size_limit(arguments));
  destination.write([&](std::ostream& out) { save_decision(out, format, instance, outcome); });
  return outcome.answer == Answer::unknown ? kUndecided : kDone;
}

int run_count(const Arguments& arguments) {
  const CommandLimits limits(arguments);
  const Format format = output_format(arguments);
  const AnyInstance instance = instance_operand(arguments);
  Destination destination(arguments);
  const Count count = count_all(instance, search_limits(arguments));
  destination.write([&](std::ostream& out) { write_count(out, format, count); });
  return count.solutions ? kDone : kUndecided;
}

}  // namespace

Command solve_command() {
  return {
      "solve",
      "Decide any instance, and give a solution if there is one.",
      {"INSTANCE"},
      "Answers yes, no or unknown. Every yes was replayed by the referee, and the output is a solution file. "
      "A no that rests on anything but the rules lists that under assumes. It never reads a reduced "
      "instance's source or labels. Ctrl-C ends the search with the best result so far.",
      Options{{"proof", "FILE",
               "With a no, also write a checked DRAT proof for the formula that export gives."}} +
          search_options() + output_options() + input_options(),
      {"gadgetry solve examples/x3c-yes.yaml", "gadgetry solve examples/x3c-no.yaml --proof no.drat",
       "x3c2twodots examples/x3c-no.yaml | gadgetry solve - --timeout 10"},
      run_solve};
}

Command count_command() {
  return {"count",
          "Count an instance's solutions.",
          {"INSTANCE"},
          "Counts covers, partitions into unordered bins, dominating sets, or winning plays as sequences of "
          "removed "
          "sets of dots. For Kingdomino it ignores the target, and counts the plays that reach the best "
          "score and "
          "their boards up to symmetry.",
          search_options() + output_options() + input_options(),
          {"gadgetry count examples/4-partition-paper.yaml",
           "x3c2twodots examples/x3c-yes.yaml | gadgetry count -"},
          run_count};
}

}  // namespace gadgetry::cli
