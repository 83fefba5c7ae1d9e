#pragma once

#include <gadgetry/solvers/kingdomino/fingerprint.hpp>

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace gadgetry::kingdom_search {

/// Remembers the most that positions can still gain, and forgets when it is full. Threads share it without
/// locks: the check word is xored with the gain, so a torn entry matches nothing (Hyatt and Mann's idea).
class GainTable {
 public:
  std::optional<std::int64_t> find(Fingerprint position) const {
    const Entry& entry = entries_[position.low & (entries_.size() - 1)];
    const std::uint64_t gain = entry.gain.load(std::memory_order_relaxed);
    if ((entry.check.load(std::memory_order_relaxed) ^ gain) != position.high) return std::nullopt;
    return static_cast<std::int64_t>(gain);
  }

  void store(Fingerprint position, std::int64_t gain) {
    Entry& entry = entries_[position.low & (entries_.size() - 1)];
    entry.gain.store(static_cast<std::uint64_t>(gain), std::memory_order_relaxed);
    entry.check.store(position.high ^ static_cast<std::uint64_t>(gain), std::memory_order_relaxed);
  }

  /// Grows toward that many entries and keeps what it knows. No other thread may be using the table.
  void grow(std::uint64_t wanted, std::size_t max_bytes) {
    std::size_t size = entries_.size();
    while (size < wanted && 3 * size * sizeof(Entry) <= max_bytes) size *= 2;  // Old and new, side by side.
    if (size == entries_.size()) return;
    const std::vector<Entry> old = std::exchange(entries_, std::vector<Entry>(size));
    for (std::size_t i = 0; i < size; ++i) {
      const Entry& source = old[i & (old.size() - 1)];
      entries_[i].gain.store(source.gain, std::memory_order_relaxed);
      entries_[i].check.store(source.check, std::memory_order_relaxed);
    }
  }

 private:
  struct Entry {
    std::atomic<std::uint64_t> check = 0;
    std::atomic<std::uint64_t> gain = 0;
  };
  std::vector<Entry> entries_ = std::vector<Entry>(1);
};

}  // namespace gadgetry::kingdom_search
