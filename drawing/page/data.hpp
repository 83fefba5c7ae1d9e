#pragma once  // Internal: may change in any release.

#include <gadgetry/drawing/scene.hpp>

#include <string>

namespace gadgetry::drawing {

/// The JSON that the page's script reads, as typed in types.d.ts. It is safe inside a script element.
std::string page_data(const Scene& scene);

}  // namespace gadgetry::drawing
