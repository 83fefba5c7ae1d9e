#pragma once  // Internal: may change in any release.

#include <gadgetry/gadgets/description.hpp>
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

inline Gadget guardians_gadget() {
  return {"guardians",
          {},
          "The guardians take all four sides of the tower, so every later domino must touch its own color."};
}

inline Role guardians_role() {
  Role role{"guardians"};
  for (const Color guard : kGuards)
    role.paints.push_back({guard, lightened(kSlate, guard % 2 == 0 ? 0.55 : 0.35), 'g'});
  return role;
}

}  // namespace gadgetry::gadgets
