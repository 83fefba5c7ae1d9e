#pragma once  // Internal: may change in any release.

#include <gadgetry/gadgets/description.hpp>
#include <gadgetry/gadgets/paper/frame.hpp>

#include <optional>

// An item of size x is x cells: one of the anchor color, which ties it to a bin, and the rest of its own.

namespace gadgetry::gadgets {

/// `cells` holds the items' sizes, already multiplied by the size factor.
Pieces items(const Frame& frame, const std::vector<std::int64_t>& cells);

/// Fills one bin with four items of these sizes, in order of arrival, which must sum to the bin's size.
/// Gives each item's placements in an order of play, or nothing if this way of filling gets stuck.
std::optional<std::array<std::vector<Placement>, 4>> fill_bin(const Frame& frame, int bin,
                                                              const std::array<std::int64_t, 4>& cells);

inline Gadget item_gadget(int item) {
  return {numbered("item", item),
          {"items"},
          "An item starts at an anchor and scores only as one region, so all of it lies in one bin."};
}

inline Role items_role(const Frame& frame) {
  Role role{"items"};
  for (int item = 0; item < frame.items(); ++item) role.paints.push_back(item_paint(frame.item(item), item));
  return role;
}

}  // namespace gadgetry::gadgets
