#pragma once  // Internal: may change in any release.

#include <gadgetry/workflows/catalog.hpp>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace gadgetry {

/// A source instance that still fails, and that no single further step makes smaller without curing it.
AnyInstance shrink(AnyInstance failing, const Offer& still_fails);

// For the problems' own steps.

template <class T>
std::vector<T> without(std::vector<T> values, std::size_t position) {
  values.erase(values.begin() + static_cast<std::ptrdiff_t>(position));
  return values;
}

// Drops some names, and every set or edge that holds one of them.
template <class Group>
std::pair<std::vector<std::string>, std::vector<Group>> without_names(std::vector<std::string> names,
                                                                      std::vector<Group> groups,
                                                                      std::vector<int> dropped) {
  std::sort(dropped.rbegin(), dropped.rend());
  for (const int position : dropped) {
    names = without(std::move(names), position);
    std::erase_if(groups, [&](const Group& group) {
      return std::find(group.begin(), group.end(), position) != group.end();
    });
    for (Group& group : groups) {
      for (int& member : group) member -= member > position ? 1 : 0;
    }
  }
  return {std::move(names), std::move(groups)};
}

/// Offers smaller sizes that still fill bins of so many items equally.
bool offer_smaller_sizes(const std::vector<std::int64_t>& sizes, int items_per_bin,
                         const std::function<bool(std::vector<std::int64_t>)>& offer);

}  // namespace gadgetry
