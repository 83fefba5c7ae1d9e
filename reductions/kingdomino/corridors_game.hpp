#pragma once

#include <gadgetry/gadgets/corridors/terrain.hpp>
#include <gadgetry/problems/kingdomino.hpp>
#include <gadgetry/reductions/kingdomino/cargo.hpp>

#include <cstdint>
#include <vector>

/// Internal: Theorem A of docs/six-colors.md. The cargo, played in corridors that the starting board gives.
namespace gadgetry::corridors {

using gadgets::corridors::Gadget;

/// Items with their probes, flood, plugs and flag, in order of play.
std::vector<Gadget> cargo_gadgets(const Cargo& cargo);

/// The gadgets' dominoes, one after the other.
std::vector<DominoRun> pieces_of(const std::vector<Gadget>& sequence);

/// 3mC - m - C + n + 1
std::int64_t domino_count(const Dimensions& size);

/// Throws TooLarge if the starting board is past the limit.
Kingdomino game_of(const Cargo& cargo, const SizeLimit& limit = {});

/// Appends the cargo's placements, for a packing of all items that puts C - 1 dominoes in each corridor.
void lay_cargo(const Cargo& cargo, const Partition& packing, Tiling& tiling);
Tiling tiling_of(const Cargo& cargo, const Partition& packing);

/// The corridor of each item, in a tiling that ends with the cargo and places the flag. The corridors lie in
/// one straight row, so the distance from the first one's end tells them apart, whichever way the row runs.
Partition packing_beyond(Cell first_end, const Cargo& cargo, const Tiling& tiling);

/// For any valid tiling of `game_of(cargo)`.
Partition packing_of(const Cargo& cargo, const Tiling& tiling);

}  // namespace gadgetry::corridors
