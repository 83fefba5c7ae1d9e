#pragma once

#include <gadgetry/generators/generator.hpp>

namespace gadgetry::generation {

Generator dominating_set_generator();

}  // namespace gadgetry::generation
