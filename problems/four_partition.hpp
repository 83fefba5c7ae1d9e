#pragma once

#include <gadgetry/problems/any.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace gadgetry {

/// 4-Partition: can 4m positive sizes be split into m groups of exactly four with equal sums?
/// The constructor validates and throws InvalidInstance. The sum of all sizes fits in 64 bits.
class FourPartition {
 public:
  /// A stated bin size must be the sum divided by m.
  explicit FourPartition(std::vector<std::int64_t> items, std::optional<std::int64_t> bin_size = {});

  const std::vector<std::int64_t>& items() const { return items_; }
  int item_count() const { return static_cast<int>(items_.size()); }
  int bin_count() const { return item_count() / 4; }
  std::int64_t bin_size() const { return bin_size_; }

  bool operator==(const FourPartition&) const = default;

 private:
  std::vector<std::int64_t> items_;
  std::int64_t bin_size_ = 0;
};

/// The items of each bin, from 0 (files and messages count from 1).
struct Partition {
  std::vector<std::vector<int>> bins;
  bool operator==(const Partition&) const = default;
};

Verdict verify(const FourPartition& instance, const Partition& partition);

std::string summary(const Partition& partition);

template <>
struct About<FourPartition> {
  using Solution = Partition;
  static constexpr ProblemKind kKind{"4-partition", "4-Partition"};
  static std::string size(const FourPartition& instance);
};

}  // namespace gadgetry
