#include <gadgetry/problems/four_partition.hpp>
#include <gadgetry/support/errors.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/core.h>

#include <limits>
#include <utility>

namespace gadgetry {

FourPartition::FourPartition(std::vector<std::int64_t> items, std::optional<std::int64_t> bin_size)
    : items_(std::move(items)) {
  std::int64_t sum = 0;
  for (std::size_t i = 0; i < items_.size(); ++i) {
    if (items_[i] <= 0) {
      throw InvalidInstance("items", i,
                            fmt::format("item {} has size {}; sizes must be positive", i + 1, items_[i]));
    }
    if (items_[i] > std::numeric_limits<std::int64_t>::max() - sum) {
      throw InvalidInstance(
          "items", i,
          fmt::format("with item {}, of size {}, the sum is too large for 64 bits", i + 1, items_[i]));
    }
    sum += items_[i];
  }
  if (items_.empty() || item_count() % 4 != 0) {
    throw InvalidInstance(
        "items", std::nullopt,
        fmt::format("found {}; 4-Partition needs a positive multiple of 4", counted(item_count(), "item")));
  }
  bin_size_ = sum / bin_count();
  const bool divides = sum % bin_count() == 0;
  if (bin_size && (!divides || *bin_size != bin_size_)) {
    std::string cause = fmt::format("the sizes sum to {}, which is not {} of size {}", sum,
                                    counted(bin_count(), "bin"), *bin_size);
    if (*bin_size > 0 && sum % *bin_size == 0) {
      cause += fmt::format(": the {} items would fill {}, but 4-Partition has exactly four items to a bin",
                           item_count(), counted(sum / *bin_size, "bin"));
    }
    throw InvalidInstance("bin_size", std::nullopt, cause);
  }
  if (!divides) {
    throw InvalidInstance(
        "items", std::nullopt,
        fmt::format("the sizes sum to {}, which is not divisible by the {} bins", sum, bin_count()));
  }
}

Verdict verify(const FourPartition& instance, const Partition& partition) {
  constexpr std::size_t kNowhere = 0;
  std::vector<std::size_t> bin_of(instance.items().size(), kNowhere);
  for (std::size_t number = 1; number <= partition.bins.size(); ++number) {
    const std::vector<int>& bin = partition.bins[number - 1];
    const auto fault = [&](const std::string& cause) {
      return Verdict::illegal(fmt::format("bin {}: {}", number, cause));
    };
    if (bin.size() != 4) return fault(fmt::format("it has {}, not 4", counted(std::ssize(bin), "item")));
    std::int64_t sum = 0;
    for (const int item : bin) {
      if (item < 0 || item >= instance.item_count()) {
        return fault(fmt::format("item {} does not exist; the instance has {} items", std::int64_t{item} + 1,
                                 instance.item_count()));
      }
      if (bin_of[item] != kNowhere) {
        return fault(fmt::format("item {} is already in bin {}", item + 1, bin_of[item]));
      }
      bin_of[item] = number;
      sum += instance.items()[item];
    }
    if (sum != instance.bin_size()) {
      return fault(fmt::format("its sizes sum to {}, not {}", sum, instance.bin_size()));
    }
  }
  for (std::size_t item = 0; item < bin_of.size(); ++item) {
    if (bin_of[item] == kNowhere) return Verdict::falls_short(fmt::format("item {} is in no bin", item + 1));
  }
  return {};
}

}  // namespace gadgetry
