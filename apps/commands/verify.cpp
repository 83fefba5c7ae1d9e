#include "cli/files.hpp"
#include "commands/commands.hpp"

namespace gadgetry::cli {
namespace {

Verdict judge(const Arguments& arguments) {
  const AnyInstance instance = instance_operand(arguments);
  try {
    const AnySolution solution = solution_operand(arguments, instance);
    return instance.judge(solution);
  } catch (const Rejection& rejection) {
    return Verdict::illegal(rejection.what());
  }
}

int run(const Arguments& arguments) {
  const Format format = output_format(arguments);
  const Verdict verdict = judge(arguments);
  Destination(arguments).write([&](std::ostream& out) { write_verdict(out, format, verdict); });
  return verdict.valid ? kDone : kRejected;
}

}  // namespace

Command verify_command() {
  return {
      "verify",
      "Replay a solution against the rules.",
      {"INSTANCE", "SOLUTION"},
      "Says whether the solution is legal and valid, and names the first step at fault. It does no search. "
      "SOLUTION may also be a SAT solver's output for the formula that export writes.",
      output_options() + input_options(),
      {"gadgetry solve examples/two-dots.yaml -o play.yaml",
       "gadgetry verify examples/two-dots.yaml play.yaml"},
      run};
}

}  // namespace gadgetry::cli
