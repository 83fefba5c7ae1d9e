#include "cli/files.hpp"
#include "commands/commands.hpp"

namespace gadgetry::cli {
namespace {

// In the order of ExportForm.
std::vector<std::string> forms() { return {"cnf", "dlx", "lp"}; }

int run(const Arguments& arguments) {
  const std::vector<std::string> names = forms();
  const auto stated = arguments.choice("to", names);
  const auto is_meant = [&](const std::string& name) {
    return stated ? name == *stated : '.' + name == output_extension(arguments);
  };
  const auto found = std::ranges::find_if(names, is_meant);
  if (found == names.end()) throw InputError("--to is missing: give cnf, dlx or lp");
  const auto form = static_cast<ExportForm>(found - names.begin());
  const AnyInstance instance = instance_operand(arguments);
  Destination(arguments).write([&](std::ostream& out) { export_instance(out, form, instance); });
  return kDone;
}

}  // namespace

Command export_command() {
  return {
      "export",
      "Write an instance for other solvers.",
      {"INSTANCE"},
      "Writes X3C and 4-Partition as DIMACS CNF, DLX1 or LP. Dominating Set, Two Dots with a move limit, and "
      "boxed Kingdomino with a target go to CNF. verify and extract read a SAT solver's output for such a "
      "formula.",
      Options{{"to", "FORM", "cnf, dlx or lp. Default: FILE's extension.", forms()}, output_option()} +
          input_options(),
      {"gadgetry export examples/x3c-yes.yaml --to dlx",
       "gadgetry export examples/two-dots.yaml -o board.cnf"},
      run};
}

}  // namespace gadgetry::cli
