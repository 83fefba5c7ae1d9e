#include <gadgetry/workflows/shrink.hpp>

#include <algorithm>
#include <numeric>

namespace gadgetry {
namespace {

/// Is offered smaller instances, and returns true when it takes one.
using Offer = std::function<bool(const Instance&)>;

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

bool step(const X3C& x3c, const Offer& offer) {
  std::vector<Triple> droppable = x3c.sets();
  for (int first = 0; first + 2 < x3c.element_count(); ++first) {
    droppable.push_back({first, first + 1, first + 2});
  }
  for (const Triple& elements : droppable) {
    auto [universe, sets] = without_names(x3c.universe(), x3c.sets(), {elements.begin(), elements.end()});
    if (offer(X3C(std::move(universe), std::move(sets)))) return true;
  }
  for (std::size_t set = 0; set < x3c.sets().size(); ++set) {
    if (offer(X3C(x3c.universe(), without(x3c.sets(), set)))) return true;
  }
  return false;
}

bool step(const DominatingSet& graph, const Offer& offer) {
  for (int vertex = 0; vertex < graph.vertex_count(); ++vertex) {
    auto [vertices, edges] = without_names(graph.vertices(), graph.edges(), {vertex});
    if (offer(DominatingSet(std::move(vertices), std::move(edges), graph.size()))) return true;
  }
  for (std::size_t edge = 0; edge < graph.edges().size(); ++edge) {
    if (offer(DominatingSet(graph.vertices(), without(graph.edges(), edge), graph.size()))) return true;
  }
  return graph.size() > 0 && offer(DominatingSet(graph.vertices(), graph.edges(), graph.size() - 1));
}

// Lowers the sizes, starting at `position`, until their sum is a multiple of the bins and has lost
// `at_least`.
bool offer_lowered(std::vector<std::int64_t> sizes, std::size_t position, std::int64_t at_least,
                   const Offer& offer) {
  const std::int64_t bins = std::ssize(sizes) / 4;
  const std::int64_t sum = std::accumulate(sizes.begin(), sizes.end(), std::int64_t{0});
  std::int64_t excess = at_least + (sum - at_least) % bins;
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    std::int64_t& size = sizes[(position + i) % sizes.size()];
    const std::int64_t taken = std::min(excess, size - 1);
    size -= taken;
    excess -= taken;
  }
  return excess == 0 && offer(FourPartition(std::move(sizes)));
}

bool step(const FourPartition& instance, const Offer& offer) {
  const std::vector<std::int64_t>& sizes = instance.items();
  for (int first = 0; instance.bin_count() > 1 && first + 4 <= instance.item_count(); ++first) {
    std::vector<std::int64_t> fewer = sizes;
    fewer.erase(fewer.begin() + first, fewer.begin() + first + 4);
    if (offer_lowered(std::move(fewer), 0, 0, offer)) return true;
  }
  for (std::size_t item = 0; item < sizes.size(); ++item) {
    for (std::int64_t loss = sizes[item] / 2; loss > 0; loss /= 2) {
      if (offer_lowered(sizes, item, loss, offer)) return true;
    }
  }
  return false;
}

}  // namespace

Instance shrink(Instance failing, const std::function<bool(const Instance&)>& still_fails) {
  for (;;) {
    std::optional<Instance> taken;
    const Offer offer = [&](const Instance& smaller) {
      if (still_fails(smaller)) taken = smaller;
      return taken.has_value();
    };
    std::visit(
        [&](const auto& concrete) {
          if constexpr (requires { step(concrete, offer); }) step(concrete, offer);
        },
        failing);
    if (!taken) return failing;
    failing = std::move(*taken);
  }
}

}  // namespace gadgetry
