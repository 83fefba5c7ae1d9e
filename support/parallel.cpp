#include <gadgetry/support/parallel.hpp>

#include <algorithm>
#include <atomic>
#include <climits>
#include <exception>
#include <mutex>
#include <sched.h>
#include <sys/resource.h>
#include <thread>
#include <vector>

namespace gadgetry {
namespace {

// Each thread reserves address space for its stack and its heap. Under `ulimit -v`, threads that took all of
// it would leave the work none, so they get half.
unsigned most_threads() {
  constexpr rlim_t kBytesPerThread = rlim_t{72} << 20;
  rlimit space{};
  if (getrlimit(RLIMIT_AS, &space) != 0) return UINT_MAX;
  return static_cast<unsigned>(std::min<rlim_t>(space.rlim_cur / 2 / kBytesPerThread, UINT_MAX));
}

}  // namespace

unsigned available_cores() {
#ifdef __linux__
  // A batch scheduler grants fewer cores than the machine has.
  cpu_set_t granted;
  if (sched_getaffinity(0, sizeof granted, &granted) == 0) return static_cast<unsigned>(CPU_COUNT(&granted));
#endif
  return std::max(std::thread::hardware_concurrency(), 1U);
}

void run_workers(unsigned threads, const std::function<void(unsigned)>& work) {
  std::exception_ptr failure;
  std::mutex failure_mutex;
  const auto guarded = [&](unsigned worker) {
    try {
      work(worker);
    } catch (...) {
      const std::lock_guard lock(failure_mutex);
      if (!failure) failure = std::current_exception();
    }
  };
  std::vector<std::thread> others;
  try {
    for (unsigned worker = 1; worker < std::min(threads, most_threads()); ++worker) {
      others.emplace_back(guarded, worker);
    }
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): those that did start share the work.
  }
  guarded(0);
  for (std::thread& other : others) other.join();
  if (failure) std::rethrow_exception(failure);
}

void parallel_for(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  run_workers(static_cast<unsigned>(std::min<std::size_t>(threads, count)), [&](unsigned) {
    try {
      for (std::size_t task = next++; task < count; task = next++) work(task);
    } catch (...) {
      next = count;
      throw;
    }
  });
}

}  // namespace gadgetry
