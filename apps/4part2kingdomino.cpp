#include "cli/program.hpp"
#include "commands/commands.hpp"

int main(int argc, char** argv) {
  const auto command = gadgetry::cli::four_partition_to_kingdomino_command();
  return gadgetry::cli::run(command.name, command, {argv + 1, argv + argc});
}
