#include "cli/files.hpp"
#include "commands/commands.hpp"
#include <gadgetry/formats/export.hpp>

namespace gadgetry::cli {
namespace {

std::vector<std::string> forms() { return {"cnf", "dlx", "lp"}; }

int run(const Arguments& arguments) {
  const auto stated = arguments.choice("to", forms());
  const std::string extension = stated ? '.' + *stated : output_extension(arguments);
  const auto writer = extension == ".cnf"   ? write_cnf
                      : extension == ".dlx" ? write_dlx
                      : extension == ".lp"  ? write_lp
                                            : nullptr;
  if (writer == nullptr) throw InputError("--to is missing: give cnf, dlx or lp");
  const Instance instance = load_instance(arguments);
  Destination(arguments).write([&](std::ostream& out) { writer(out, instance); });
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
