#pragma once

#include <gadgetry/gadgets/paper/frame.hpp>

// The arms are m + 1 straight stacks that hang from one side of the ring: the walls of the bins.

namespace gadgetry::gadgets {

inline Pieces arms(const Frame& frame) {
  Pieces pieces;
  for (int arm = 0; arm <= frame.bins; ++arm) {
    pieces.push_back(plain(Frame::arm_right(arm), Frame::arm_left(arm), frame.arm_length()));
  }
  return pieces;
}

inline void lay_arms(const Frame& frame, Layout& layout) {
  for (int arm = 0; arm <= frame.bins; ++arm) {
    const int x = frame.side() - 6 * arm;
    for (int depth = 1; depth <= frame.arm_length(); ++depth) layout.put({x + 1, -depth}, {x, -depth});
  }
}

}  // namespace gadgetry::gadgets
