#pragma once  // Internal: may change in any release.

#include <gadgetry/gadgets/six_colors/plot.hpp>

namespace gadgetry::gadgets::six_colors {

inline Part guardians() {
  return {"guardians",
          "The guardians take all four sides of the tower, so every later domino must touch its own color.",
          {piece(crown(kWheat), crown(kWheat)), piece(crown(kForest), crown(kForest)), piece(kGrass, kGrass),
           piece(kLake, kLake)}};
}

inline void lay_guardians(Tiling& tiling) {
  put(tiling, {1, 0}, {2, 0});
  put(tiling, {-1, 0}, {-2, 0});
  put(tiling, {0, -1}, {1, -1});
  put(tiling, {0, 1}, {0, 2});
}

}  // namespace gadgetry::gadgets::six_colors
