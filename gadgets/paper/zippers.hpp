#pragma once  // Internal: may change in any release.

#include <gadgetry/gadgets/description.hpp>
#include <gadgetry/gadgets/paper/frame.hpp>

// A zipper must join the two walls of its bin in one row, so it fits only if the bin has not overflowed.

namespace gadgetry::gadgets {

inline Pieces zippers(const Frame& frame) {
  Pieces pieces;
  for (int bin = 0; bin < frame.bins; ++bin) {
    pieces.push_back(crowned(Frame::arm_left(bin), frame.zipper(bin)));
    pieces.push_back(plain(frame.zipper(bin), Frame::arm_right(bin + 1)));
  }
  return pieces;
}

inline void lay_zippers_at(const Frame& frame, int depth, Layout& layout) {
  for (int bin = 0; bin < frame.bins; ++bin) {
    layout.put(frame.in_bin(bin, 0, depth), frame.in_bin(bin, 1, depth));
    layout.put(frame.in_bin(bin, 2, depth), frame.in_bin(bin, 3, depth));
  }
}

inline void lay_zippers(const Frame& frame, Layout& layout) {
  lay_zippers_at(frame, static_cast<int>(frame.arm_length()), layout);
}

inline Gadget zipper_gadget(int bin) {
  return {numbered("zipper", bin),
          {"zippers", numbered("bin", bin)},
          "A zipper must join the two walls of its bin in one row, so it fits only if the bin has not "
          "overflowed."};
}

inline Role zippers_role(const Frame& frame) {
  Role role{"zippers"};
  for (int bin = 0; bin < frame.bins; ++bin) role.paints.push_back({frame.zipper(bin), kPurple, 'z'});
  return role;
}

}  // namespace gadgetry::gadgets
