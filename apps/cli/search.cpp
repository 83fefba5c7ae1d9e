#include "cli/search.hpp"

#include "cli/terminal.hpp"
#include <gadgetry/support/parallel.hpp>

#include <fmt/format.h>

namespace gadgetry::cli {

Options search_options(const std::string& timeout_help) {
  return {{"timeout", "SECONDS", timeout_help},
          {"threads", "N", "Default: all cores. With 1, the choice among solutions is repeatable."},
          {"memory", "MIB",
           fmt::format("The most memory for a search's tables. Default: {}.",
                       SearchLimits{}.memory_bytes >> 20)}};
}

SearchLimits search_limits(const Arguments& arguments, double default_seconds) {
  constexpr std::int64_t kMostThreads = 1024;
  constexpr std::int64_t kMostMebibytes = std::int64_t{1} << 30;
  SearchLimits limits;
  limits.seconds = arguments.seconds("timeout").value_or(default_seconds);
  limits.threads =
      static_cast<unsigned>(arguments.whole("threads", 1, kMostThreads).value_or(available_cores()));
  if (const auto mebibytes = arguments.whole("memory", 1, kMostMebibytes)) {
    limits.memory_bytes = static_cast<std::size_t>(*mebibytes) << 20;
  }
  limits.interrupt = &stop_gently_on_interrupt();
  limits.progress = show_progress;
  return limits;
}

}  // namespace gadgetry::cli
