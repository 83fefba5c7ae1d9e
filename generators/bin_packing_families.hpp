#pragma once  // Internal: may change in any release.

#include <gadgetry/generators/generator.hpp>

namespace gadgetry::generation {

Generator bin_packing_generator();

}  // namespace gadgetry::generation
