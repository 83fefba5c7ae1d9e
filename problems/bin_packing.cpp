#include <gadgetry/problems/bin_packing.hpp>
#include <gadgetry/problems/packing.hpp>
#include <gadgetry/support/errors.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace gadgetry {

BinPacking::BinPacking(std::vector<std::int64_t> items, std::int64_t capacity,
                       std::optional<std::int64_t> bins)
    : items_(std::move(items)),
      capacity_(capacity),
      bins_(bins),
      total_size_(packing::checked_total(items_)) {
  if (capacity_ <= 0)
    throw InvalidInstance("capacity", std::nullopt,
                          fmt::format("the capacity is {}; it must be positive", capacity_));
  if (bins_ && *bins_ < 0)
    throw InvalidInstance("bins", std::nullopt,
                          fmt::format("the number of bins is {}; it cannot be negative", *bins_));
}

Verdict verify(const BinPacking& instance, const Partition& packing) {
  Verdict verdict = packing::judge(instance.items(), {.size = instance.capacity()}, packing);
  if (!verdict.valid) return verdict;
  verdict.score =
      std::ranges::count_if(packing.bins, [](const std::vector<int>& bin) { return !bin.empty(); });
  if (instance.bins() && *verdict.score > *instance.bins()) {
    verdict.valid = false;
    verdict.reason =
        fmt::format("it uses {}, more than the {} allowed", counted(*verdict.score, "bin"), *instance.bins());
  }
  return verdict;
}

std::string About<BinPacking>::size(const BinPacking& instance) {
  std::vector parts{counted(instance.item_count(), "item"), "capacity " + with_commas(instance.capacity())};
  if (instance.bins()) parts.push_back("at most " + counted(*instance.bins(), "bin"));
  return joined(parts);
}

}  // namespace gadgetry
