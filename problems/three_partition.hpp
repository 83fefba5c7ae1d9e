#pragma once

#include <gadgetry/problems/any.hpp>
#include <gadgetry/problems/four_partition.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gadgetry {

/// 3-Partition: can 3m positive sizes be split into m groups of exactly three with equal sums?
/// The constructor validates and throws InvalidInstance. The sum of all sizes fits in 64 bits.
class ThreePartition {
 public:
  /// A stated bin size must be the sum divided by m.
  explicit ThreePartition(std::vector<std::int64_t> items, std::optional<std::int64_t> bin_size = {});

  const std::vector<std::int64_t>& items() const { return items_; }
  int item_count() const { return static_cast<int>(items_.size()); }
  int bin_count() const { return item_count() / 3; }
  std::int64_t bin_size() const { return bin_size_; }

  bool operator==(const ThreePartition&) const = default;

 private:
  std::vector<std::int64_t> items_;
  std::int64_t bin_size_ = 0;
};

Verdict verify(const ThreePartition& instance, const Partition& partition);

template <>
struct About<ThreePartition> {
  using Solution = Partition;
  static constexpr ProblemKind kKind{"3-partition", "3-Partition"};
  static std::string size(const ThreePartition& instance);
};

}  // namespace gadgetry
