#pragma once  // Internal: may change in any release.

#include <gadgetry/gadgets/description.hpp>
#include <gadgetry/gadgets/paper/frame.hpp>
#include <gadgetry/support/text.hpp>

#include <cstdlib>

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

inline Gadget arm_gadget(const Frame& frame, int arm) {
  Gadget gadget{numbered("arm", arm),
                {"arms"},
                "The arms can only be straight stacks on one side of the ring, where they wall in bins four "
                "cells wide."};
  if (arm > 0) gadget.groups.push_back(numbered("bin", arm - 1));
  if (arm < frame.bins) gadget.groups.push_back(numbered("bin", arm));
  return gadget;
}

inline Role arms_role(const Frame& frame) {
  Role role{"arms, " + with_commas(frame.arm_length()) + " long"};
  for (int arm = 0; arm <= frame.bins; ++arm) {
    role.paints.push_back({Frame::arm_right(arm), lightened(kSky, 0.3), '|'});
    role.paints.push_back({Frame::arm_left(arm), lightened(kSky, 0.62), '|'});
  }
  return role;
}

inline bool is_sideways(const SequenceMap::Ends& arm) {
  const Cell run = arm.last.first - arm.first.first;
  return std::abs(run.x) > std::abs(run.y);
}

/// At the open end of the bin between these arms, whichever way they point.
inline Label bin_mouth(const SequenceMap::Ends& one, const SequenceMap::Ends& other) {
  const Cell run = one.last.first - one.first.first;
  const bool upright = !is_sideways(one);
  const Side side =
      upright ? (run.y > 0 ? Side::above : Side::below) : (run.x > 0 ? Side::right : Side::left);
  const Bounds walls = Bounds{one.last.second, one.last.second}.with(other.last.first);
  const Cell inward = upright ? Cell{1, 0} : Cell{0, 1};
  return {.span = {walls.low + inward, walls.high - inward}, .side = side, .style = Label::Style::bracket};
}

/// Between the same arms, from below the anchors to above the zipper.
inline Room bin_room(const SequenceMap::Ends& one, const SequenceMap::Ends& other) {
  const Cell run = one.last.first - one.first.first;
  const Cell direction = is_sideways(one) ? Cell{run.x > 0 ? 1 : -1, 0} : Cell{0, run.y > 0 ? 1 : -1};
  const Bounds walls = Bounds{one.first.second, one.first.second}.with(other.last.first);
  return {{walls.low + Cell{1, 1}, walls.high - Cell{1, 1}}, direction};
}

}  // namespace gadgetry::gadgets
