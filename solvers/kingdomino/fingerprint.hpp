#pragma once  // Internal: may change in any release.

#include <gadgetry/support/cell.hpp>
#include <gadgetry/support/random.hpp>

#include <compare>
#include <cstdint>

namespace gadgetry::kingdom_search {

/// A 128-bit hash of a position, which guides the searches but proves nothing. That of a set is the sum of
/// its members' (Zobrist's idea), so the order in which a position was built does not show.
struct Fingerprint {
  std::uint64_t low = 0;
  std::uint64_t high = 0;

  static Fingerprint of(Cell cell) {
    return Fingerprint{0x243f6a8885a308d3ULL, 0x13198a2e03707344ULL}.with(cell.x).with(cell.y);
  }

  /// A new fingerprint for the pair of this one and a number.
  Fingerprint with(std::int64_t number) const {
    const auto bits = static_cast<std::uint64_t>(number);
    return {mix(low + bits * 0x9e3779b97f4a7c15ULL + 1), mix(high + bits * 0xd1b54a32d192ed03ULL + 2)};
  }

  void operator+=(Fingerprint other) { *this = {low + other.low, high + other.high}; }
  void operator-=(Fingerprint other) { *this = {low - other.low, high - other.high}; }
  friend auto operator<=>(const Fingerprint&, const Fingerprint&) = default;
};

struct FingerprintHash {
  std::size_t operator()(Fingerprint print) const noexcept { return print.low; }
};

}  // namespace gadgetry::kingdom_search
