#pragma once  // Internal: may change in any release.

#include <gadgetry/generators/generator.hpp>

#include <cstdint>

namespace gadgetry::generation {

Generator four_partition_generator();

// The hard families with their parameter open, and its value at the threshold. See docs/generators.md.
Candidate draw_ranged_four_partition(const Draw& draw, std::int64_t range, bool matching, Random& random);
std::int64_t threshold_range(std::int64_t bins, bool matching);

}  // namespace gadgetry::generation
