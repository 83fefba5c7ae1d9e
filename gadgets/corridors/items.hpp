#pragma once  // Internal: may change in any release.

#include <gadgetry/gadgets/corridors/dimensions.hpp>
#include <gadgetry/gadgets/corridors/terrain.hpp>

namespace gadgetry::gadgets::corridors {

/// One item of at least two dominoes.
inline Part item(std::int64_t length) {
  Part part{"items",
            "An item turns a head of a corridor to grass, grows there, and turns a head back to mine.",
            {piece(kMine, kGrass)}};
  if (length > 2) part.pieces.push_back(piece(kGrass, kGrass, length - 2));
  part.pieces.push_back(piece(kGrass, kMine));
  return part;
}

/// At the left head of a corridor that holds `filled` dominoes so far.
inline void lay_item(const Dimensions& size, std::int64_t corridor, std::int64_t filled, std::int64_t length,
                     Tiling& tiling) {
  for (std::int64_t i = 0; i < length; ++i) put_flat(tiling, size.slot(corridor, filled + i));
}

}  // namespace gadgetry::gadgets::corridors
