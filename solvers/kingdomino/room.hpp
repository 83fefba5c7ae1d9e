#pragma once  // Internal: may change in any release.

#include <gadgetry/solvers/kingdomino/position.hpp>

#include <cstddef>

namespace gadgetry::kingdom_search {

/// A number of the dominoes to come that must be lost, because the box has no room for them all.
std::size_t certain_losses(const Position& position);

}  // namespace gadgetry::kingdom_search
