#include "cli/search.hpp"

#include "cli/terminal.hpp"
#include <gadgetry/support/parallel.hpp>

#include <fmt/format.h>

namespace gadgetry::cli {
namespace {

SearchLimits stated_limits(const Arguments& arguments, double default_seconds) {
  constexpr std::int64_t kMostThreads = 1024;
  constexpr std::int64_t kMostMebibytes = std::int64_t{1} << 30;
  SearchLimits limits;
  limits.seconds = arguments.seconds("timeout").value_or(default_seconds);
  limits.threads =
      static_cast<unsigned>(arguments.whole("threads", 1, kMostThreads).value_or(available_cores()));
  if (const auto mebibytes = arguments.whole("memory", 1, kMostMebibytes)) {
    limits.memory_bytes = static_cast<std::size_t>(*mebibytes) << 20;
  }
  return limits;
}

SearchLimits overall_limits(const Arguments& arguments, double default_seconds, int searches) {
  SearchLimits limits = stated_limits(arguments, default_seconds);
  limits.seconds *= searches;
  limits.interrupt = &interrupt_flag();
  // The default is for searches. It must not refuse an instance that --max-size allows.
  if (!arguments.has("memory")) limits.memory_bytes = SIZE_MAX;
  return limits;
}

}  // namespace

Options search_options(const std::string& timeout_help) {
  return {{"timeout", "SECONDS", timeout_help},
          {"threads", "N", "Default: all cores. With 1, the choice among solutions is repeatable."},
          {"memory", "MIB",
           fmt::format("The most memory for the instance, for a search's tables, and for replaying. Default: "
                       "{}, for the last two.",
                       SearchLimits{}.memory_bytes >> 20)}};
}

SearchLimits search_limits(const Arguments& arguments, double default_seconds) {
  SearchLimits limits = stated_limits(arguments, default_seconds);
  limits.interrupt = &stop_gently_on_interrupt();
  limits.progress = show_progress;
  return limits;
}

CommandLimits::CommandLimits(const Arguments& arguments, double default_seconds, int searches)
    : scope_(overall_limits(arguments, default_seconds, searches)) {
  if (arguments.has("memory")) scope_.watch_process_memory();
}

}  // namespace gadgetry::cli
