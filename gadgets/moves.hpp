#pragma once  // Internal: may change in any release.

#include <gadgetry/problems/two_dots.hpp>

namespace gadgetry::gadgets {

/// The cycle round the 2 x 2 block with this lower left cell.
inline Move square_at(Cell corner) {
  return {corner, corner + Cell{1, 0}, corner + Cell{1, 1}, corner + Cell{0, 1}, corner};
}

/// The path along a row.
inline Move row_path(int first_x, int dots, int y) {
  Move path;
  for (int i = 0; i < dots; ++i) path.push_back({first_x + i, y});
  return path;
}

}  // namespace gadgetry::gadgets
