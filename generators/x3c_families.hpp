#pragma once  // Internal: may change in any release.

#include <gadgetry/generators/generator.hpp>

namespace gadgetry::generation {

Generator x3c_generator();

// The hard families with their parameter open, and its value at the threshold. See docs/generators.md.
Candidate draw_level_x3c(const Draw& draw, int set_count, bool matching, Random& random);
int threshold_sets(int scale, bool matching);

}  // namespace gadgetry::generation
