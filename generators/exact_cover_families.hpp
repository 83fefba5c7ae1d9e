#pragma once  // Internal: may change in any release.

#include <gadgetry/generators/generator.hpp>

namespace gadgetry::generation {

Generator exact_cover_generator();

}  // namespace gadgetry::generation
