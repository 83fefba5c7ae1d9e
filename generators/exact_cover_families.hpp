#pragma once

#include <gadgetry/generators/generator.hpp>

namespace gadgetry::generation {

Generator exact_cover_generator();

}  // namespace gadgetry::generation
