#pragma once  // Internal: may change in any release.

#include <gadgetry/gadgets/six_colors/plot.hpp>

namespace gadgetry::gadgets::six_colors {

inline constexpr DominoRun kEave = piece(crown(kWheat), crown(kSwamp));
inline constexpr DominoRun kPost = piece(crown(kWheat), kMine);

inline Part comb(const Plot& plot) {
  Part part{"comb",
            "The comb follows the ring, and stands a mine at each end of each corridor, and a swamp at "
            "each end of the row.",
            {kEave}};
  for (std::int64_t corridor = 0; corridor < plot.corridors; ++corridor) {
    part.pieces.insert(part.pieces.end(), {kPost, piece(crown(kWheat), crown(kWheat), plot.capacity), kPost});
  }
  part.pieces.push_back(kEave);
  return part;
}

/// Along row 0. Eaves and posts stand upright.
inline void lay_comb(const Plot& plot, Tiling& tiling) {
  const auto stand = [&](int x) { put(tiling, {x, 0}, {x, 1}); };
  stand(Plot::kWest);
  for (std::int64_t corridor = 0; corridor < plot.corridors; ++corridor) {
    stand(plot.left_end(corridor).x);
    for (std::int64_t i = 0; i < plot.capacity; ++i) put_flat(tiling, {plot.slot(corridor, i).x, 0});
    stand(plot.right_end(corridor).x);
  }
  stand(plot.east());
}

}  // namespace gadgetry::gadgets::six_colors
