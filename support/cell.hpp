#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <string>

namespace gadgetry {

/// A cell of the square grid; x grows to the right and y upward.
struct Cell {
  int x = 0;
  int y = 0;

  friend auto operator<=>(const Cell&, const Cell&) = default;
  friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
};

/// Coordinates stay within this, so that sums and differences of two of them fit in an int.
inline constexpr int kMaxCoordinate = 1'000'000'000;

inline constexpr std::array<Cell, 4> kSteps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

constexpr bool in_range(Cell cell) {
  return cell.x >= -kMaxCoordinate && cell.x <= kMaxCoordinate && cell.y >= -kMaxCoordinate &&
         cell.y <= kMaxCoordinate;
}

/// Whether two cells share an edge.
constexpr bool adjacent(Cell a, Cell b) {
  const std::int64_t dx = std::int64_t{a.x} - b.x;
  const std::int64_t dy = std::int64_t{a.y} - b.y;
  return (dx == 0 && (dy == 1 || dy == -1)) || (dy == 0 && (dx == 1 || dx == -1));
}

/// One of the grid's eight symmetries about the origin; number 0 changes nothing.
constexpr Cell transformed(Cell cell, int symmetry) {
  if ((symmetry & 1) != 0) cell.x = -cell.x;
  if ((symmetry & 2) != 0) cell.y = -cell.y;
  return (symmetry & 4) != 0 ? Cell{cell.y, cell.x} : cell;
}

/// The smallest rectangle around some cells; both corners belong to it.
struct Bounds {
  Cell low;
  Cell high;

  constexpr Bounds with(Cell cell) const {
    return {{cell.x < low.x ? cell.x : low.x, cell.y < low.y ? cell.y : low.y},
            {cell.x > high.x ? cell.x : high.x, cell.y > high.y ? cell.y : high.y}};
  }
  constexpr int width() const { return high.x - low.x + 1; }
  constexpr int height() const { return high.y - low.y + 1; }
};

inline std::string to_string(Cell cell) {
  return "[" + std::to_string(cell.x) + ", " + std::to_string(cell.y) + "]";
}

}  // namespace gadgetry
