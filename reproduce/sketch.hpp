#pragma once  // Internal: may change in any release.

#include <gadgetry/support/cell.hpp>

#include <map>
#include <string>
#include <vector>

namespace gadgetry::reproduce {

/// A few marked cells, to be shown as plain text.
using Sketch = std::map<Cell, char>;

/// Top row first, with a dot for each cell that has no mark.
std::vector<std::string> lines_of(const Sketch& sketch);

}  // namespace gadgetry::reproduce
