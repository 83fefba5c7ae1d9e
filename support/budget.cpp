#include <gadgetry/support/budget.hpp>
#include <gadgetry/support/limit_scope.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace gadgetry {
namespace {
constexpr double kReportInterval = 0.25;
constexpr double kReporting = std::numeric_limits<double>::infinity();
}  // namespace

Budget::Budget(SearchLimits limits)
    : limits_(LimitScope::hand_to_search(std::move(limits))), next_report_(kReportInterval) {
  limits_.threads = std::max(limits_.threads, 1U);
}

bool Budget::spend(std::uint64_t nodes) {
  const std::uint64_t total = nodes_ += nodes;
  const double now = seconds();
  if (limits_.interrupt != nullptr && *limits_.interrupt) halt(Stop::interrupt);
  if (limits_.nodes > 0 && total > limits_.nodes) halt(Stop::nodes);
  if (limits_.seconds > 0 && now >= limits_.seconds) halt(Stop::time);
  if (limits_.progress) report_progress(now);
  return !exhausted();
}

double Budget::seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

SearchLimits Budget::remaining() const {
  // Zero would mean "no limit", so a spent limit becomes the least positive one.
  SearchLimits left = limits_;
  if (left.seconds > 0) left.seconds = std::max(left.seconds - seconds(), 1e-9);
  if (left.nodes > 0) left.nodes -= std::min(nodes(), left.nodes - 1);
  return left;
}

std::string Budget::stop_reason() const {
  switch (stop_.load()) {
    case Stop::time: return "the time limit ran out";
    case Stop::nodes: return "the limit on search nodes ran out";
    case Stop::memory: return fmt::format("the search needs more than {} MiB", limits_.memory_bytes >> 20);
    case Stop::interrupt: return "the search was interrupted";
    case Stop::none: break;
  }
  return {};
}

void Budget::halt(Stop reason) {
  Stop none = Stop::none;
  stop_.compare_exchange_strong(none, reason);
}

void Budget::report_progress(double now) {
  double due = next_report_;
  if (now < due || !next_report_.compare_exchange_strong(due, kReporting)) return;
  Progress progress{.nodes = nodes_, .seconds = now};
  if (const std::int64_t best = best_score_; best != kNoScore) progress.best_score = best;
  limits_.progress(progress);
  next_report_ = now + kReportInterval;
}

}  // namespace gadgetry
