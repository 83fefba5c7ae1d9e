#include <gadgetry/problems/packing.hpp>
#include <gadgetry/support/errors.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <limits>

namespace gadgetry::packing {

std::int64_t checked_total(const std::vector<std::int64_t>& sizes) {
  std::int64_t sum = 0;
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    if (sizes[i] <= 0)
      throw InvalidInstance("items", i,
                            fmt::format("item {} has size {}; sizes must be positive", i + 1, sizes[i]));
    if (sizes[i] > std::numeric_limits<std::int64_t>::max() - sum) {
      throw InvalidInstance(
          "items", i,
          fmt::format("with item {}, of size {}, the sum is too large for 64 bits", i + 1, sizes[i]));
    }
    sum += sizes[i];
  }
  return sum;
}

std::int64_t equal_share(const std::vector<std::int64_t>& sizes, int items_per_bin,
                         std::optional<std::int64_t> stated) {
  const std::int64_t sum = checked_total(sizes);
  const std::int64_t items = std::ssize(sizes);
  if (items == 0 || items % items_per_bin != 0) {
    throw InvalidInstance("items", std::nullopt,
                          fmt::format("found {0}; {1}-Partition needs a positive multiple of {1}",
                                      counted(items, "item"), items_per_bin));
  }
  const std::int64_t bins = items / items_per_bin;
  const bool divides = sum % bins == 0;
  if (stated && (!divides || *stated != sum / bins)) {
    std::string cause =
        fmt::format("the sizes sum to {}, which is not {} of size {}", sum, counted(bins, "bin"), *stated);
    if (*stated > 0 && sum % *stated == 0) {
      cause += fmt::format(": the {0} items would fill {1}, but {2}-Partition has exactly {2} items to a bin",
                           items, counted(sum / *stated, "bin"), items_per_bin);
    }
    throw InvalidInstance("bin_size", std::nullopt, cause);
  }
  if (!divides)
    throw InvalidInstance(
        "items", std::nullopt,
        fmt::format("the sizes sum to {}, which is not divisible by the {} bins", sum, bins));
  return sum / bins;
}

Verdict judge(const std::vector<std::int64_t>& sizes, const BinRule& rule, const Partition& partition) {
  constexpr std::size_t kNowhere = 0;
  std::vector<std::size_t> bin_of(sizes.size(), kNowhere);
  for (std::size_t number = 1; number <= partition.bins.size(); ++number) {
    const std::vector<int>& bin = partition.bins[number - 1];
    const auto fault = [&](const std::string& cause) {
      return Verdict::illegal(fmt::format("bin {}: {}", number, cause));
    };
    if (rule.items && std::ssize(bin) != *rule.items)
      return fault(fmt::format("it has {}, not {}", counted(std::ssize(bin), "item"), *rule.items));
    std::int64_t sum = 0;
    for (const int item : bin) {
      if (item < 0 || item >= std::ssize(sizes)) {
        return fault(fmt::format("item {} does not exist; the instance has {} items", std::int64_t{item} + 1,
                                 sizes.size()));
      }
      if (bin_of[item] != kNowhere)
        return fault(fmt::format("item {} is already in bin {}", item + 1, bin_of[item]));
      bin_of[item] = number;
      sum += sizes[item];
    }
    if (rule.items ? sum != rule.size : sum > rule.size) {
      return fault(
          fmt::format("its sizes sum to {}, {} {}", sum, rule.items ? "not" : "more than", rule.size));
    }
  }
  for (std::size_t item = 0; item < bin_of.size(); ++item) {
    if (bin_of[item] == kNowhere) return Verdict::falls_short(fmt::format("item {} is in no bin", item + 1));
  }
  return {};
}

}  // namespace gadgetry::packing
