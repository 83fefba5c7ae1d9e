#pragma once  // Internal: may change in any release.

#include <gadgetry/gadgets/six_colors/plot.hpp>

namespace gadgetry::gadgets::six_colors {

inline Part roof(const Plot& plot) {
  return {"roof",
          "The roof is just enough swamp to join the comb's two ends, and only if both lie straight.",
          {piece(crown(kSwamp), crown(kSwamp), (plot.span() + 1) / 2)}};
}

/// Along row 2.
inline void lay_roof(const Plot& plot, Tiling& tiling) {
  for (int x = Plot::kWest; x < plot.east(); x += 2) put_flat(tiling, {x, 2});
}

}  // namespace gadgetry::gadgets::six_colors
