#pragma once  // Internal: may change in any release.

#include <gadgetry/gadgets/description.hpp>
#include <gadgetry/gadgets/paper/frame.hpp>

// The anchors put the anchor color at the top of each bin, the only places where an item can start.

namespace gadgetry::gadgets {

inline Pieces anchors(const Frame& frame) {
  Pieces pieces;
  for (int bin = 0; bin < frame.bins; ++bin) pieces.push_back(plain(Frame::bin_roof(bin), frame.anchor(), 2));
  return pieces;
}

inline void lay_anchors(const Frame& frame, Layout& layout) {
  for (int bin = 0; bin < frame.bins; ++bin) {
    layout.put(frame.in_bin(bin, 1, 1), frame.in_bin(bin, 0, 1));
    layout.put(frame.in_bin(bin, 2, 1), frame.in_bin(bin, 3, 1));
  }
}

inline Gadget anchor_gadget(int bin) {
  return {numbered("anchor", bin),
          {"anchors", numbered("bin", bin)},
          "The anchors put their color at the top of each bin, the only places where an item can start."};
}

inline Role anchors_role(const Frame& frame) { return {"anchors", {{frame.anchor(), {72, 76, 86}, 'A'}}}; }

}  // namespace gadgetry::gadgets
