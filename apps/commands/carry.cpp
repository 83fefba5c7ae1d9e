#include "cli/files.hpp"
#include "commands/commands.hpp"

namespace gadgetry::cli {
namespace {

int write(const Arguments& arguments, const AnyInstance& instance, const AnySolution& solution) {
  const Format format = output_format(arguments);
  Destination(arguments).write([&](std::ostream& out) { save_solution(out, format, instance, solution); });
  return kDone;
}

int run_lift(const Arguments& arguments) {
  const Chain reduced = chain_operand(arguments);
  const AnySolution of_source = solution_operand(arguments, reduced.source());
  try {
    return write(arguments, reduced.target(), reduced.lift(of_source, size_limit(arguments)));
  } catch (const TooLarge& refusal) {
    throw FileError(arguments.operands()[0], 1, refusal.what());
  }
}

int run_extract(const Arguments& arguments) {
  const Chain reduced = chain_operand(arguments);
  const AnySolution of_target = solution_operand(arguments, reduced.target());
  return write(arguments, reduced.source(), reduced.extract(of_target));
}

}  // namespace

Command lift_command() {
  return {"lift",
          "Turn a solution of the source into one of the target.",
          {"TARGET", "SOLUTION"},
          "TARGET is a reduced instance, and SOLUTION solves its source. The referees check both solutions.",
          output_options() + Options{max_size_option()},
          {"gadgetry reduce examples/x3c-yes.yaml -o board.yaml",
           "gadgetry solve examples/x3c-yes.yaml | gadgetry lift board.yaml -"},
          run_lift};
}

Command extract_command() {
  return {"extract",
          "Turn a solution of the target into one of the source.",
          {"TARGET", "SOLUTION"},
          "TARGET is a reduced instance, and SOLUTION is any valid solution of it, however it was found, "
          "turned or "
          "mirrored, or a SAT or MIP solver's output for its export. The referees check both solutions.",
          output_options() + Options{max_size_option()},
          {"gadgetry reduce examples/4-partition-paper.yaml -o game.yaml",
           "gadgetry solve game.yaml | gadgetry extract game.yaml -"},
          run_extract};
}

}  // namespace gadgetry::cli
