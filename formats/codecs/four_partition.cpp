#include <gadgetry/formats/codecs/four_partition.hpp>
#include <gadgetry/formats/codecs/lists.hpp>
#include <gadgetry/solvers/equal_bins/encoding.hpp>

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace gadgetry::codecs {
namespace {

AnyInstance read(const Fields& fields, const SizeLimit& /*limit*/) {
  std::vector<std::int64_t> sizes = read_sizes(fields);
  return FourPartition(std::move(sizes), optional_number(fields, "bin_size"));
}

void write(Emitter& out, const AnyInstance& instance, const std::vector<std::string>& /*labels*/) {
  out.field("items", number_list(instance.as<FourPartition>().items()));
  out.field("bin_size", Emitter::number(instance.as<FourPartition>().bin_size()));
}

Encoding<AnySolution> to_cnf(const AnyInstance& instance) {
  return any_encoding(encode_equal_bins(instance.as<FourPartition>().items(), 4));
}

ExactCover to_exact_cover(const AnyInstance& instance) {
  const auto& sizes = instance.as<FourPartition>().items();
  return cover_by_bins(sizes.size(), full_bins(sizes, 4));
}

}  // namespace

Codec four_partition() {
  return with_partitions({.problem = kind_of<FourPartition>,
                          .aliases = {"four-partition"},
                          .telling_keys = {"items", "bin_size"},
                          .read = read,
                          .write = write,
                          .to_cnf = to_cnf,
                          .to_exact_cover = to_exact_cover});
}

}  // namespace gadgetry::codecs
