#pragma once  // Internal: may change in any release.

#include <gadgetry/gadgets/corridors/terrain.hpp>

namespace gadgetry::gadgets::corridors {

/// One follows each item.
inline Part probe() {
  return {"probes",
          "A probe takes up room if an item leaves a grass head, so no item can be split between corridors.",
          {piece(kGrass, kGrass)}};
}

inline void lay_probe(Tiling& tiling) { lose(tiling, 1); }

}  // namespace gadgetry::gadgets::corridors
