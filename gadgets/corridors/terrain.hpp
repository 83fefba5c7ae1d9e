#pragma once  // Internal: may change in any release.

#include <gadgetry/problems/kingdomino.hpp>

#include <cstdint>
#include <string>
#include <vector>

/// The gadgets that pack items in corridors, and the notation that they share with the six-color frame.
/// Both constructions are this project's own; docs/six-colors.md has the proofs.
namespace gadgetry::gadgets::corridors {

/// One cell of a domino.
struct Terrain {
  Color color = 0;
  int crowns = 0;
};

inline constexpr Terrain kGrass{0};
inline constexpr Terrain kMine{1};
inline constexpr Terrain kWheat{2};
inline constexpr Terrain kForest{3};
inline constexpr Terrain kLake{4};
inline constexpr Terrain kSwamp{5};

/// The names of the terrains from grass up to this one.
inline std::vector<std::string> terrain_names(Terrain last) {
  std::vector<std::string> names{"grass", "mine", "wheat", "forest", "lake", "swamp"};
  names.resize(last.color + 1);
  return names;
}

/// a*
constexpr Terrain crown(Terrain terrain) { return {terrain.color, 1}; }

/// (a, b)^copies
constexpr DominoRun piece(Terrain a, Terrain b, std::int64_t copies = 1) {
  return {{{a.color, b.color}, {a.crowns, b.crowns}}, copies};
}

/// A gadget, as its part of the sequence.
struct Part {
  const char* name;
  const char* forces;  ///< What it is there for, in a sentence.
  std::vector<DominoRun> pieces;
};

inline void put(Tiling& tiling, Cell first, Cell second) {
  tiling.placements.emplace_back(Placement{first, second});
}

/// Along a row, with the first cell on the left.
inline void put_flat(Tiling& tiling, Cell first) { put(tiling, first, first + Cell{1, 0}); }

inline void lose(Tiling& tiling, std::int64_t dominoes) {
  tiling.placements.resize(tiling.placements.size() + static_cast<std::size_t>(dominoes));
}

}  // namespace gadgetry::gadgets::corridors
