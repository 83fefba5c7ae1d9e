#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace gadgetry {

/// Scrambles 64 bits one to one (the finalizer of SplitMix64, by Steele, Lea and Flood). Good as a hash.
constexpr std::uint64_t mix(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9ULL;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebULL;
  return bits ^ (bits >> 31);
}

/// SplitMix64 with our own distributions, since the standard library's differ between platforms.
/// Generated instances depend on every detail here, so none of it may change.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  /// One of many independent generators for the same seed.
  Random(std::uint64_t seed, std::uint64_t stream) : state_(mix(mix(seed + kStep) + stream)) {}

  std::uint64_t next() { return mix(state_ += kStep); }

  /// Uniform in 0 .. bound - 1, for a positive bound.
  std::uint64_t below(std::uint64_t bound) {
    const std::uint64_t biased = (0 - bound) % bound;
    for (;;) {
      const std::uint64_t bits = next();
      if (bits >= biased) return bits % bound;
    }
  }

  /// Uniform in low .. high, both included.
  template <class Int>
  Int between(Int low, Int high) {
    return low + static_cast<Int>(below(static_cast<std::uint64_t>(high - low) + 1));
  }

  bool one_in(std::uint64_t chances) { return below(chances) == 0; }

  template <class T>
  void shuffle(std::vector<T>& values) {
    for (std::size_t count = values.size(); count > 1; --count) {
      std::iter_swap(values.begin() + (count - 1), values.begin() + below(count));
    }
  }

 private:
  static constexpr std::uint64_t kStep = 0x9e3779b97f4a7c15ULL;
  std::uint64_t state_;
};

}  // namespace gadgetry
