#include <gadgetry/solvers/four_partition/encoding.hpp>
#include <gadgetry/solvers/four_partition/patterns.hpp>
#include <gadgetry/support/errors.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace gadgetry {
namespace {

using Bin = std::array<int, 4>;

[[noreturn]] void refuse_bins() {
  throw TooLarge(fmt::format("there are more than {} ways to fill one bin, which is too many to list",
                             with_commas(kMaxFullBins)));
}

/// Fills `bin` from `slot` on with items of the pattern's sizes. Equal sizes are taken in increasing order.
void expand(const SizeClasses& classes, const Pattern& pattern, std::size_t slot, std::size_t first, Bin bin,
            std::vector<Bin>& bins) {
  if (slot == bin.size()) {
    if (bins.size() == kMaxFullBins) refuse_bins();
    std::sort(bin.begin(), bin.end());
    bins.push_back(bin);
    return;
  }
  const std::vector<int>& items = classes.items[pattern[slot]];
  const bool repeats = slot + 1 < bin.size() && pattern[slot + 1] == pattern[slot];
  for (std::size_t i = first; i < items.size(); ++i) {
    bin[slot] = items[i];
    expand(classes, pattern, slot + 1, repeats ? i + 1 : 0, bin, bins);
  }
}

}  // namespace

std::vector<Bin> full_bins(const FourPartition& instance) {
  const SizeClasses classes = group_by_size(instance);
  if (classes.sizes.size() > kMaxSizesForFullBins) {
    throw TooLarge(fmt::format("the items have {} different sizes; full bins are listed for at most {}",
                               with_commas(std::ssize(classes.sizes)), with_commas(kMaxSizesForFullBins)));
  }
  Budget unlimited({});
  const auto patterns = list_patterns(classes, kMaxFullBins, unlimited);
  if (!patterns) refuse_bins();
  std::vector<Bin> bins;
  for (const Pattern& pattern : *patterns) expand(classes, pattern, 0, 0, {}, bins);
  std::sort(bins.begin(), bins.end());
  return bins;
}

Encoding<Partition> encode_cnf(const FourPartition& instance) {
  std::vector<Bin> bins = full_bins(instance);
  Encoding<Partition> encoding;
  std::vector<std::vector<int>> holders(instance.items().size());
  for (const Bin& bin : bins) {
    const int chosen = encoding.cnf.new_variable();
    for (const int item : bin) holders[item].push_back(chosen);
    encoding.legend.push_back(fmt::format("variable {}: items {} {} {} {} share a bin", chosen, bin[0] + 1,
                                          bin[1] + 1, bin[2] + 1, bin[3] + 1));
  }
  for (const std::vector<int>& choices : holders) encoding.cnf.exactly_one(choices);

  encoding.legend.emplace_back("any later variables are auxiliary");
  encoding.decode = [bins = std::move(bins)](const Model& model) {
    Partition partition;
    for (const int j : chosen_positions(model, static_cast<int>(bins.size()))) {
      partition.bins.emplace_back(bins[j].begin(), bins[j].end());
    }
    return partition;
  };
  return encoding;
}

}  // namespace gadgetry
