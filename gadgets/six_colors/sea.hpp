#pragma once  // Internal: may change in any release.

#include <gadgetry/gadgets/six_colors/plot.hpp>

namespace gadgetry::gadgets::six_colors {

inline Part sea(const Plot& plot) {
  return {"sea",
          "The sea is too large for the ring to enclose, so it is the grass that must lie inside.",
          {piece(kLake, kLake, (Checked{plot.side / 2} * (plot.side + 2) + 2).value())}};
}

/// Rows 3 to S + 4, and two dominoes in row 2 for the ties to reach.
inline void lay_sea(const Plot& plot, Tiling& tiling) {
  for (int y = 3; y <= plot.side + 4; ++y) plot.lay_row(y, tiling);
  put_flat(tiling, {-4, 2});
  put_flat(tiling, {plot.east() + 1, 2});
}

}  // namespace gadgetry::gadgets::six_colors
