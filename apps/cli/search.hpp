#pragma once

#include "cli/command.hpp"
#include <gadgetry/support/budget.hpp>
#include <gadgetry/support/limit_scope.hpp>

namespace gadgetry::cli {

inline constexpr double kDefaultSeconds = 60;

/// --timeout, --threads and --memory. `timeout_help` states the default.
Options search_options(
    const std::string& timeout_help = "Give up after this long; 0 for no limit. Default: 60.");

/// With progress on a terminal. From this call on Ctrl-C stops the search gently, so read the input first.
SearchLimits search_limits(const Arguments& arguments, double default_seconds = kDefaultSeconds);

/// Made first in a command, it holds all of the command to --timeout (once for each search), --memory and
/// Ctrl-C.
class CommandLimits {
 public:
  explicit CommandLimits(const Arguments& arguments, double default_seconds = kDefaultSeconds,
                         int searches = 1);

 private:
  LimitScope scope_;
};

}  // namespace gadgetry::cli
