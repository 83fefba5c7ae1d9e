#pragma once  // Internal: may change in any release.

#include <gadgetry/solvers/exact_cover/state.hpp>
#include <gadgetry/solvers/tally.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>

namespace gadgetry::exact_cover {

/// The number of ways to finish depends only on what the items still need, not on how the search got there.
/// Keys are the needs in full, so a hash collision cannot change a count. When full, it starts afresh.
class CountCache {
 public:
  explicit CountCache(std::size_t memory_bytes) : memory_bytes_(memory_bytes) {}

  std::optional<Tally> find(const State& state);

  /// The state must have no ban on an option that some way to finish uses.
  void store(const State& state, Tally count);

  /// Whether a good part of the lookups so far found a count, or there were too few to tell.
  bool is_paying() const { return lookups_ < 1024 || 3 * hits_ > lookups_; }

 private:
  const std::string& key_of(const State& state);

  std::size_t memory_bytes_;
  std::uint64_t lookups_ = 0;
  std::uint64_t hits_ = 0;
  std::string key_;
  std::unordered_map<std::string, Tally> counts_;
};

}  // namespace gadgetry::exact_cover
