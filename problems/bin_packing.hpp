#pragma once

#include <gadgetry/problems/any.hpp>
#include <gadgetry/problems/four_partition.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace gadgetry {

/// Bin Packing: do the items fit in at most so many bins? Without that number, the question is the fewest.
/// The constructor validates and throws InvalidInstance. The sum of all sizes fits in 64 bits. An item may be
/// larger than the capacity, which makes the answer "no".
class BinPacking {
 public:
  BinPacking(std::vector<std::int64_t> items, std::int64_t capacity, std::optional<std::int64_t> bins = {});

  const std::vector<std::int64_t>& items() const { return items_; }
  int item_count() const { return static_cast<int>(items_.size()); }
  std::int64_t capacity() const { return capacity_; }
  std::optional<std::int64_t> bins() const { return bins_; }
  std::int64_t total_size() const { return total_size_; }

  bool operator==(const BinPacking&) const = default;

 private:
  std::vector<std::int64_t> items_;
  std::int64_t capacity_;
  std::optional<std::int64_t> bins_;
  std::int64_t total_size_;
};

/// The verdict's `score` is the number of bins that hold an item.
Verdict verify(const BinPacking& instance, const Partition& packing);

template <>
struct About<BinPacking> {
  using Solution = Partition;
  static constexpr ProblemKind kKind{"bin-packing", "Bin Packing"};
  static std::string size(const BinPacking& instance);
};

}  // namespace gadgetry
