#pragma once  // Internal: may change in any release.

#include <gadgetry/gadgets/corridors/dimensions.hpp>
#include <gadgetry/gadgets/corridors/terrain.hpp>

namespace gadgetry::gadgets::corridors {

inline Part flood(const Dimensions& size) {
  return {"flood",
          "The flood fills every corridor that has a grass head, so that each plug finds only mine heads.",
          {piece(kGrass, kGrass, size.corridors * size.capacity)}};
}

inline void lay_flood(const Dimensions& size, Tiling& tiling) {
  lose(tiling, size.corridors * size.capacity);
}

}  // namespace gadgetry::gadgets::corridors
