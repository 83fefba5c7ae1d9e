#include <gadgetry/support/parallel.hpp>

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <sched.h>
#include <thread>
#include <vector>

namespace gadgetry {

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
  {
    std::vector<std::jthread> others;
    for (unsigned worker = 1; worker < threads; ++worker) others.emplace_back(guarded, worker);
    guarded(0);
  }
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
