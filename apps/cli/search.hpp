#pragma once

#include "cli/command.hpp"
#include <gadgetry/support/budget.hpp>

namespace gadgetry::cli {

/// --timeout, --threads and --memory. `timeout_help` states the default.
Options search_options(
    const std::string& timeout_help = "Give up after this long; 0 for no limit. Default: 60.");

/// With progress on a terminal. From this call on Ctrl-C stops the search gently, so read the input first.
SearchLimits search_limits(const Arguments& arguments, double default_seconds = 60);

}  // namespace gadgetry::cli
