#include <gadgetry/problems/four_partition.hpp>
#include <gadgetry/problems/packing.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

namespace gadgetry {

FourPartition::FourPartition(std::vector<std::int64_t> items, std::optional<std::int64_t> bin_size)
    : items_(std::move(items)), bin_size_(packing::equal_share(items_, 4, bin_size)) {}

Verdict verify(const FourPartition& instance, const Partition& partition) {
  return packing::judge(instance.items(), {.size = instance.bin_size(), .items = 4}, partition);
}

std::string summary(const Partition& partition) {
  return "a partition into " + counted(std::ssize(partition.bins), "bin");
}

std::string About<FourPartition>::size(const FourPartition& instance) {
  return fmt::format("{} items, {} of size {}", with_commas(instance.item_count()),
                     counted(instance.bin_count(), "bin"), with_commas(instance.bin_size()));
}

}  // namespace gadgetry
