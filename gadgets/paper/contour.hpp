#pragma once  // Internal: may change in any release.

#include <gadgetry/gadgets/description.hpp>
#include <gadgetry/gadgets/paper/frame.hpp>

// The contour is a chain of colors that ends with the color it began with, so it must close into a ring.
// Three of its cells, the dents, have color 1 and tie it to the square.

namespace gadgetry::gadgets {

inline Pieces contour(const Frame& frame) {
  Pieces pieces{crowned(kSquare, kClasp),       crowned(kClasp, kGuideLow),
                crowned(kGuideLow, kGuideHigh), crowned(kGuideHigh, kDents),
                plain(kDents, kSquare, 2),      plain(kDents, kGuards[0]),
                crowned(kDents, kRing),         plain(kRing, kRing, 9 * std::int64_t{frame.bins} - 8)};
  const Color last = Frame::arm_left(frame.bins) + 1;
  for (Color color = kRing; color < last; ++color) pieces.push_back(crowned(color, color + 1));
  pieces.push_back(plain(last, kClasp));
  return pieces;
}

/// The dents point into the ring in the intended tiling, and out of it in the inside-out one.
enum class Dents { inward, outward };

inline void lay_contour(const Frame& frame, Layout& layout, Dents dents = Dents::inward) {
  const int dent = dents == Dents::inward ? 1 : -1;
  layout.put({dent, 5}, {0, 5});
  for (const int y : {6, 8, 10}) layout.put({0, y}, {0, y + 1});
  for (const int y : {12, 13}) layout.put({0, y}, {dent, y});
  layout.put({0, 14}, {-dent, 14});

  const int far = frame.side() + 1;
  const auto clockwise = [&](Cell cell) {
    if (cell.x == 0 && cell.y < far) return cell + Cell{0, 1};
    if (cell.y == far && cell.x < far) return cell + Cell{1, 0};
    return cell + (cell.y > 0 ? Cell{0, -1} : Cell{-1, 0});
  };
  for (Cell cell{0, 15}; cell != Cell{0, 5}; cell = clockwise(clockwise(cell))) {
    layout.put(cell, clockwise(cell));
  }
}

inline Gadget contour_gadget() {
  return {.name = "contour",
          .sentence =
              "The contour ends with the color that it began with, so it must close into a ring, and only a "
              "square ring holds the square.",
          .unbroken = true};
}

inline Role contour_role(const Frame& frame) {
  Role role{"contour",
            {{kRing, lightened(kBlue, 0.1), '#'},
             {kClasp, lightened(kBlue, 0.35), '#'},
             {kDents, lightened(kBlue, 0.35), '#'}}};
  for (int bin = 0; bin <= frame.bins; ++bin)
    role.paints.push_back({Frame::bin_roof(bin), lightened(kBlue, 0.1), '#'});
  return role;
}

}  // namespace gadgetry::gadgets
