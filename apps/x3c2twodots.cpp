#include "cli/program.hpp"
#include "commands/commands.hpp"

int main(int argc, char** argv) {
  const auto command = gadgetry::cli::x3c2twodots_command();
  return gadgetry::cli::run(command.name, command, {argv + 1, argv + argc});
}
