#pragma once  // Internal: may change in any release.

#include <gadgetry/generators/generator.hpp>

namespace gadgetry::generation {

Generator three_partition_generator();

}  // namespace gadgetry::generation
