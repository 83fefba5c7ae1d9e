#pragma once  // Internal: may change in any release.

#include <gadgetry/gadgets/description.hpp>
#include <gadgetry/gadgets/paper/frame.hpp>
#include <gadgetry/support/text.hpp>

// The guide can only be laid as a straight stack, and is too long to be enclosed. It marks the outside.

namespace gadgetry::gadgets {

inline Pieces guide(const Frame& frame) { return {plain(kGuideLow, kGuideHigh, frame.guide_length())}; }

inline void lay_guide(const Frame& frame, Layout& layout) {
  for (int i = 1; i <= frame.guide_length(); ++i) layout.put({-i, 8}, {-i, 9});
}

inline Gadget guide_gadget() {
  return {"guide",
          {},
          "The guide can only be a straight stack, too long to be enclosed, so it marks the outside of the "
          "ring."};
}

inline Role guide_role(const Frame& frame) {
  return {"guide, " + with_commas(frame.guide_length()) + " long",
          {{kGuideLow, lightened(kGreen, 0.3), '='}, {kGuideHigh, lightened(kGreen, 0.65), '='}}};
}

}  // namespace gadgetry::gadgets
