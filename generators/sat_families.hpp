#pragma once

#include <gadgetry/generators/generator.hpp>

namespace gadgetry::generation {

Generator sat_generator();

}  // namespace gadgetry::generation
