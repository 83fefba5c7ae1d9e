#pragma once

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

}  // namespace gadgetry::gadgets
