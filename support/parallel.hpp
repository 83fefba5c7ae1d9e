#pragma once  // Internal: may change in any release.

#include <cstddef>
#include <functional>

namespace gadgetry {

/// The number of cores that this process may run on.
unsigned available_cores();

/// Runs `work(0) .. work(threads - 1)` at once and waits for them. Rethrows the first exception.
/// If the system cannot start so many threads, the last workers never run, so none may be counted on but 0.
void run_workers(unsigned threads, const std::function<void(unsigned worker)>& work);

/// Hands out the tasks 0 .. count - 1, in order, to at most `threads` threads.
void parallel_for(std::size_t count, unsigned threads, const std::function<void(std::size_t task)>& work);

}  // namespace gadgetry
