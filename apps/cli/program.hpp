#pragma once

#include "cli/command.hpp"

namespace gadgetry::cli {

/// Parses the words that follow `invocation` (such as "gadgetry solve"), runs the command, and turns what it
/// throws into a message and an exit code.
int run(const std::string& invocation, const Command& command, const std::vector<std::string>& words);

/// The `gadgetry` program: picks the command from the first word.
int dispatch(const std::vector<std::string>& words);

}  // namespace gadgetry::cli
