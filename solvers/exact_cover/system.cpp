#include <gadgetry/solvers/exact_cover/system.hpp>

#include <algorithm>

namespace gadgetry::exact_cover {

System system_of(const X3C& instance) {
  System system{.width = 3, .demands = std::vector<int>(instance.universe().size(), 1)};
  for (Triple set : instance.sets()) {
    std::sort(set.begin(), set.end());
    system.options.push_back({set[0], set[1], set[2], 0});
  }
  return system;
}

}  // namespace gadgetry::exact_cover
