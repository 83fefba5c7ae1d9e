#pragma once

#include <gadgetry/problems/instance.hpp>

#include <cstdint>

namespace gadgetry {

/// The same Two Dots or Kingdomino instance, with neutral color names dealt at random.
Instance with_shuffled_color_names(const Instance& target, std::uint64_t seed);

}  // namespace gadgetry
