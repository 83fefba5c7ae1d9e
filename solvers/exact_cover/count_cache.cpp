#include <gadgetry/solvers/exact_cover/count_cache.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>

namespace gadgetry::exact_cover {

const std::string& CountCache::key_of(const State& state) {
  key_.clear();
  std::uint64_t pending = 0;
  int bits = 0;
  for (int item = 0; item < state.system().item_count(); ++item) {
    // A secondary item that no option is left to use might as well be used.
    const bool matters = state.system().is_primary(item) || state.degree(item) > 0;
    pending |= static_cast<std::uint64_t>(matters ? state.needs()[item] : 0) << bits;
    bits += static_cast<int>(std::bit_width(static_cast<unsigned>(state.system().demands()[item])));
    for (; bits >= 8; bits -= 8, pending >>= 8) key_.push_back(static_cast<char>(pending));
  }
  key_.push_back(static_cast<char>(pending));
  return key_;
}

std::optional<Tally> CountCache::find(const State& state) {
  if (counts_.empty()) return std::nullopt;
  const auto entry = counts_.find(key_of(state));
  ++lookups_;
  if (entry == counts_.end()) return std::nullopt;
  ++hits_;
  return entry->second;
}

void CountCache::store(const State& state, Tally count) {
  constexpr std::size_t kBytesPerEntry = 112;
  constexpr std::size_t kMostEntries = 1 << 21;  // Freeing more would hold up the end of a search.
  const std::string& key = key_of(state);
  if (counts_.size() >= std::min(kMostEntries, memory_bytes_ / (kBytesPerEntry + key.size()))) {
    counts_.clear();
  }
  counts_.emplace(key, count);
}

}  // namespace gadgetry::exact_cover
