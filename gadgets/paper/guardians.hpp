#pragma once

#include <gadgetry/gadgets/paper/frame.hpp>

// The guardians take all four sides of the tower, so every later domino must touch its own color.

namespace gadgetry::gadgets {

inline Pieces guardians() {
  return {{{{kSquare, kSquare}, {1, 0}}, 1},
          plain(kGuards[0], kGuards[0]),
          plain(kGuards[1], kGuards[1]),
          plain(kGuards[2], kGuards[2])};
}

inline void lay_guardians(Layout& layout) {
  layout.put({5, 5}, {6, 5});
  layout.put({4, 6}, {3, 6});
  layout.put({3, 5}, {2, 5});
  layout.put({4, 4}, {3, 4});
}

}  // namespace gadgetry::gadgets
