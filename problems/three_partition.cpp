#include <gadgetry/problems/packing.hpp>
#include <gadgetry/problems/three_partition.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <utility>

namespace gadgetry {

ThreePartition::ThreePartition(std::vector<std::int64_t> items, std::optional<std::int64_t> bin_size)
    : items_(std::move(items)), bin_size_(packing::equal_share(items_, 3, bin_size)) {}

Verdict verify(const ThreePartition& instance, const Partition& partition) {
  return packing::judge(instance.items(), {.size = instance.bin_size(), .items = 3}, partition);
}

std::string About<ThreePartition>::size(const ThreePartition& instance) {
  return fmt::format("{} items, {} of size {}", with_commas(instance.item_count()),
                     counted(instance.bin_count(), "bin"), with_commas(instance.bin_size()));
}

}  // namespace gadgetry
