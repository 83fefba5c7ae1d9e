#include <gadgetry/solvers/four_partition/encoding.hpp>

namespace gadgetry {

std::vector<std::array<int, 4>> full_bins(const FourPartition& instance) {
  std::vector<std::array<int, 4>> bins;
  for (const std::vector<int>& bin : full_bins(instance.items(), 4)) {
    bins.push_back({bin[0], bin[1], bin[2], bin[3]});
  }
  return bins;
}

Encoding<Partition> encode_cnf(const FourPartition& instance) {
  return encode_equal_bins(instance.items(), 4);
}

}  // namespace gadgetry
