#pragma once  // Internal: may change in any release.

#include <gadgetry/support/labels.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace gadgetry::drawing {

using namespace labels;

/// Dark or white, whichever reads better on this background.
Rgb ink_on(Rgb background);

/// "0072b2"
std::string hex(Rgb color);

/// A fill for each color. A name that suggests one, such as "red", "B" or "wheat", gets it.
std::vector<Rgb> fills_for(const std::vector<std::string>& names);

}  // namespace gadgetry::drawing
