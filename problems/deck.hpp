#pragma once

#include <gadgetry/problems/kingdomino.hpp>

#include <array>
#include <cstdint>
#include <string_view>

/// The dominoes of the boxed game of Kingdomino.
namespace gadgetry::deck {

inline constexpr int kSize = 48;
inline constexpr std::array<std::string_view, 6> kColors{"wheat", "forest", "lake", "grass", "swamp", "mine"};

/// The one with this printed number. Its colors are positions in kColors. Throws InputError if there is none.
Domino domino(std::int64_t number);

}  // namespace gadgetry::deck
