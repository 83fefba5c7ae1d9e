#pragma once

#include <gadgetry/problems/instance.hpp>

#include <array>
#include <string>

namespace gadgetry {

/// The key that holds a solution of this problem in a file. The drafting game has none.
inline std::string solution_key(Problem problem) {
  constexpr std::array kKeys{"cover", "bins", "vertices", "play", "tiling"};
  return kKeys.at(static_cast<std::size_t>(problem));
}

}  // namespace gadgetry
