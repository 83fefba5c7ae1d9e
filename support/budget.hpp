#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>

namespace gadgetry {

struct Progress {
  std::uint64_t nodes = 0;
  double seconds = 0;
  std::optional<std::int64_t> best_score;
};

/// What a search may use. The defaults are one thread, with no limit on time or nodes.
struct SearchLimits {
  double seconds = 0;       ///< 0 for no limit.
  std::uint64_t nodes = 0;  ///< 0 for no limit. Unlike time, this is repeatable on one thread.
  unsigned threads = 1;
  std::size_t memory_bytes = std::size_t{2} << 30;  ///< For the search's own tables.
  const std::atomic<bool>* interrupt = nullptr;     ///< The search stops once this is set.
  std::function<void(const Progress&)> progress;    ///< Called a few times a second, by one thread at a time.
};

/// The running account of one search against its limits. Its threads share it.
class Budget {
 public:
  explicit Budget(SearchLimits limits);

  /// Records work and checks the limits; false once the search must stop. Reads the clock, so inner loops
  /// go through a Meter.
  bool spend(std::uint64_t nodes);

  /// Whether a limit has been hit. A search that was cut short must not answer "no".
  bool exhausted() const { return stop_ != Stop::none; }

  /// For a search that cannot go on within `limits().memory_bytes`.
  void run_out_of_memory() { halt(Stop::memory); }

  /// Shows a new best score in the progress reports.
  void report_score(std::int64_t score) { best_score_ = score; }

  const SearchLimits& limits() const { return limits_; }
  std::uint64_t nodes() const { return nodes_; }
  double seconds() const;

  /// The limits less what has been spent, for handing on to another search.
  SearchLimits remaining() const;

  /// Which limit was hit, as a phrase; empty if none was.
  std::string stop_reason() const;

 private:
  enum class Stop { none, time, nodes, memory, interrupt };
  static constexpr std::int64_t kNoScore = std::numeric_limits<std::int64_t>::min();

  void halt(Stop reason);
  void report_progress(double now);

  SearchLimits limits_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<Stop> stop_ = Stop::none;
  std::atomic<std::int64_t> best_score_ = kNoScore;
  std::atomic<double> next_report_;
};

/// One thread's cheap node counter: it settles with the budget once in each batch, and when it ends.
class Meter {
 public:
  explicit Meter(Budget& budget, std::uint64_t batch = 256) : budget_(budget), batch_(batch) {}
  Meter(const Meter&) = delete;
  Meter& operator=(const Meter&) = delete;
  ~Meter() { settle(); }

  /// Counts one node; false once the search must stop.
  bool tick() { return ++unsettled_ < batch_ ? running_ : settle(); }

  bool settle() {
    running_ = budget_.spend(unsettled_);
    unsettled_ = 0;
    return running_;
  }

 private:
  Budget& budget_;
  std::uint64_t batch_;
  std::uint64_t unsettled_ = 0;
  bool running_ = !budget_.exhausted();
};

}  // namespace gadgetry
