#pragma once  // Internal: may change in any release.

#include <gadgetry/gadgets/corridors/dimensions.hpp>
#include <gadgetry/gadgets/corridors/terrain.hpp>

namespace gadgetry::gadgets::corridors {

inline Part plugs(const Dimensions& size) {
  Part part{"plugs", "Each plug fills one open corridor, so the flag finds room only if all were open.", {}};
  for (std::int64_t plug = 1; plug < size.corridors; ++plug) {
    part.pieces.push_back(piece(kMine, kGrass));
    part.pieces.push_back(piece(kGrass, kGrass, size.capacity - 1));
  }
  return part;
}

/// In the last room of each corridor but the last.
inline void lay_plugs(const Dimensions& size, Tiling& tiling) {
  for (std::int64_t corridor = 0; corridor + 1 < size.corridors; ++corridor) {
    put_flat(tiling, size.slot(corridor, size.capacity - 1));
    lose(tiling, size.capacity - 1);
  }
}

}  // namespace gadgetry::gadgets::corridors
