#pragma once

#include <gadgetry/generators/generator.hpp>

namespace gadgetry::generation {

Generator bin_packing_generator();

}  // namespace gadgetry::generation
