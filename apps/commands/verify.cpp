#include "cli/files.hpp"
#include "commands/commands.hpp"
#include <gadgetry/problems/dominating_set.hpp>
#include <gadgetry/workflows/proving.hpp>

#include <utility>

namespace gadgetry::cli {
namespace {

// In PACE's form, the empty set of vertices is written like the empty clause.
bool holds_proof(const RawInput& file, const AnyInstance& instance) {
  const auto* graph = instance.get_if<DominatingSet>();
  return is_proof(file) && (graph == nullptr || graph->vertex_count() > 0);
}

Verdict judge(RawInput file, const Arguments& arguments, const AnyInstance& instance) {
  try {
    return instance.judge(solution_in(std::move(file), arguments, instance));
  } catch (const Rejection& rejection) {
    return Verdict::illegal(rejection.what());
  }
}

int run_verify(const Arguments& arguments) {
  const Format format = output_format(arguments);
  const AnyInstance instance = instance_operand(arguments);
  RawInput file = evidence_operand(arguments);
  if (holds_proof(file, instance)) {
    Destination destination(arguments);
    const proofs::Report report = check_proof(instance, file.bytes, edition(arguments));
    destination.write([&](std::ostream& out) { save_proof_report(out, format, file, report); });
    return report.valid ? kDone : kRejected;
  }
  const Verdict verdict = judge(std::move(file), arguments, instance);
  Destination(arguments).write([&](std::ostream& out) { write_verdict(out, format, verdict); });
  return verdict.valid ? kDone : kRejected;
}

}  // namespace

Command verify_command() {
  return {
      "verify",
      "Replay a solution against the rules, or check a proof that there is none.",
      {"INSTANCE", "SOLUTION"},
      "Says whether the solution is legal and valid, and names the first step at fault. It does no search. "
      "SOLUTION may also be a SAT or MIP solver's output for a file that export writes, or a DRAT or LRAT "
      "proof that the formula has no model.",
      Options{edition_option()} + output_options() + input_options(),
      {"gadgetry solve examples/two-dots.yaml -o play.yaml",
       "gadgetry verify examples/two-dots.yaml play.yaml"},
      run_verify};
}

}  // namespace gadgetry::cli
