#pragma once  // Internal: may change in any release.

#include <gadgetry/generators/generator.hpp>

namespace gadgetry::generation {

Generator dominating_set_generator();

}  // namespace gadgetry::generation
