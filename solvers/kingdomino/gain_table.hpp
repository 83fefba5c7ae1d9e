#pragma once  // Internal: may change in any release.

#include <gadgetry/solvers/kingdomino/key_set.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <optional>
#include <vector>

namespace gadgetry::kingdom_search {

/// Remembers the most that positions can still gain, by their whole keys. It is kept in shards, so that
/// threads seldom wait for each other, and a shard that is full starts afresh.
class GainTable {
 public:
  /// The hint must be equal for equal keys; it only chooses the shard.
  std::optional<std::int64_t> find(std::uint64_t hint, const Key& position) {
    Shard& shard = shards_[hint % kShards];
    const std::lock_guard lock(shard.mutex);
    const std::optional<std::uint32_t> id = shard.positions.find(position);
    return id ? std::optional(shard.gains[*id]) : std::nullopt;
  }

  void store(std::uint64_t hint, const Key& position, std::int64_t gain, std::size_t most_bytes) {
    Shard& shard = shards_[hint % kShards];
    const std::lock_guard lock(shard.mutex);
    const auto [id, is_new] = shard.positions.insert(position);
    if (is_new) shard.gains.push_back(gain);
    shard.gains[id] = std::min(shard.gains[id], gain);
    const std::size_t bytes = shard.positions.bytes() + shard.gains.capacity() * sizeof(gain);
    if (bytes > std::min<std::uint64_t>(most_bytes / kShards, KeySet<std::uint8_t>::kMostBytes)) {
      shard.positions = {};
      shard.gains = std::vector<std::int64_t>();
    }
  }

 private:
  static constexpr std::size_t kShards = 32;
  struct Shard {
    std::mutex mutex;
    KeySet<std::uint8_t> positions;
    std::vector<std::int64_t> gains;
  };
  std::array<Shard, kShards> shards_;
};

}  // namespace gadgetry::kingdom_search
