#pragma once  // Internal: may change in any release.

#include <gadgetry/gadgets/corridors/dimensions.hpp>
#include <gadgetry/gadgets/corridors/terrain.hpp>

namespace gadgetry::gadgets::corridors {

inline Part flag() {
  return {"flag",
          "The flag has the cargo's only crown, so the target is reached exactly when it is placed.",
          {piece(crown(kMine), kGrass)}};
}

/// In the last room of the last corridor.
inline void lay_flag(const Dimensions& size, Tiling& tiling) {
  put_flat(tiling, size.slot(size.corridors - 1, size.capacity - 1));
}

}  // namespace gadgetry::gadgets::corridors
