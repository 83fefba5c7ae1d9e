#pragma once

#include <gadgetry/reductions/kingdomino/blueprint.hpp>
#include <gadgetry/reductions/reduction.hpp>

namespace gadgetry {

/// 4-Partition to Kingdomino, with the sequence of Nguyen, Perrot and Vallet.
Reduction four_partition_reduction();

/// The least multiple of 28 that makes the arms as long as the guide, once the source is padded.
std::int64_t sound_size_factor(const FourPartition& source);

/// The blueprint that this reduction built its target from.
Blueprint blueprint_of(const Reduced& reduced);

}  // namespace gadgetry
