#pragma once  // Internal: may change in any release.

#include <gadgetry/gadgets/description.hpp>
#include <gadgetry/gadgets/moves.hpp>

// A vertex is chosen by the cycle round its 2 x 2 switch, which removes all dots of its color.
namespace gadgetry::gadgets::few_moves {

/// The bottom row of a vertex's switch. Vertex v has color v.
inline Bounds switch_span(int vertex) { return {{2 * vertex, 0}, {2 * vertex + 1, 0}}; }

inline void add_switch(Color vertex, Columns& columns) { columns.insert(columns.end(), 2, {vertex, vertex}); }

inline Move switch_move(int vertex) { return square_at(switch_span(vertex).low); }

inline Gadget switch_gadget(int vertex) {
  return {numbered("vertex", vertex),
          {"vertices"},
          "The cycle round a vertex's square lowers the test column of each vertex that it dominates."};
}

}  // namespace gadgetry::gadgets::few_moves
