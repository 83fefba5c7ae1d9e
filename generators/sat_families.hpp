#pragma once  // Internal: may change in any release.

#include <gadgetry/generators/generator.hpp>

namespace gadgetry::generation {

Generator sat_generator();

}  // namespace gadgetry::generation
