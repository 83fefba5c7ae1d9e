#pragma once

#include "cli/command.hpp"

namespace gadgetry::cli {

/// Refuses a command line on which an output is the same file as an input, or as another output.
/// The command's row tells which is which: every operand but a PROBLEM or a NAME is read, every option whose
/// value is a FILE is written, and without -o so is standard output.
void refuse_overwriting(const Command& command, const Arguments& arguments);

/// Records that reading left something out or made a guess. No result then holds all of the input.
void doubt_input();

/// Call before writing the result.
void refuse_replacing_doubtful_input();

}  // namespace gadgetry::cli
