#pragma once

#include "cli/command.hpp"

namespace gadgetry::cli {

inline constexpr const char* kTagline = "executable NP-hardness proofs for Two Dots and Kingdomino";
inline constexpr const char* kExitCodes =
    "0 done (an answer of \"no\" is a result); 1 a solution was rejected, or a check disagreed; "
    "2 bad usage or input; 3 undecided within the limits.";

/// --help and --version.
Options standard_options();

std::string version_line();
std::string usage_line(const std::string& invocation, const Command& command);

/// Such as "-o, --output FILE".
std::string synopsis(const Option& option);

std::string command_help(const std::string& invocation, const Command& command);

/// The help of `gadgetry` itself.
std::string overview();

}  // namespace gadgetry::cli
