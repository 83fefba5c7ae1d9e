#include "bindings.hpp"

#include <atomic>
#include <chrono>
#include <future>
#include <set>

namespace gadgetry::python {
namespace {

// The threads that are inside a Callback. The interpreter lock guards it.
std::multiset<std::uint64_t>& threads_in_python() {
  static std::multiset<std::uint64_t> threads;
  return threads;
}

}  // namespace

Callback::Callback() { threads_in_python().insert(PyThread_get_thread_ident()); }

Callback::~Callback() { threads_in_python().erase(threads_in_python().find(PyThread_get_thread_ident())); }

void run_interruptibly(SearchLimits limits, const std::function<void(const SearchLimits&)>& work) {
  constexpr std::chrono::milliseconds kBetweenLooks{20};
  std::atomic<bool> interrupted = false;
  limits.interrupt = &interrupted;
  std::future<void> done = std::async(std::launch::async, [&] {
    const LimitScope scope({.memory_bytes = SIZE_MAX, .interrupt = &interrupted});
    work(limits);
  });
  const auto has_ended = [&] {
    const py::gil_scoped_release unlocked;
    return done.wait_for(kBetweenLooks) == std::future_status::ready;
  };
  std::optional<py::error_already_set> signal;
  while (!has_ended()) {
    if (!signal && PyErr_CheckSignals() != 0) signal.emplace();
    if (!signal) continue;
    interrupted = true;
    for (const std::uint64_t thread : threads_in_python())
      PyThreadState_SetAsyncExc(thread, PyExc_KeyboardInterrupt);
  }
  if (signal) throw py::error_already_set(*signal);
  done.get();
}

}  // namespace gadgetry::python
