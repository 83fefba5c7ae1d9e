#pragma once

#include <gadgetry/generators/generator.hpp>

namespace gadgetry::generation {

Generator three_partition_generator();

}  // namespace gadgetry::generation
