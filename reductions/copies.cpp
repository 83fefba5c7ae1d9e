#include <gadgetry/reductions/copies.hpp>
#include <gadgetry/support/checked.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace gadgetry {
namespace {

template <class Group>
struct Copied {
  std::vector<std::string> names;
  std::vector<Group> groups;
};

// Sets and edges are both groups of positions in a list of names.
template <class Group>
Copied<Group> copy(const std::vector<std::string>& names, const std::vector<Group>& groups,
                   std::int64_t copies, const SizeLimit& limit) {
  limit.check_names((Checked{std::ssize(names)} * copies).value(), "names in the copies");
  limit.check_entries((Checked{std::ssize(groups)} * copies).value(), "sets or edges in the copies");
  Copied<Group> copied;
  for (std::int64_t number = 1; number <= copies && !names.empty(); ++number) {
    for (Group group : groups) {
      for (int& position : group) position += static_cast<int>(copied.names.size());
      copied.groups.push_back(group);
    }
    for (const std::string& name : names) copied.names.push_back(fmt::format("{}.{}", name, number));
  }
  return copied;
}

}  // namespace

Instance disjoint_copies(const Instance& source, std::int64_t copies, const SizeLimit& limit) {
  if (copies == 1) return source;
  if (const auto* x3c = std::get_if<X3C>(&source)) {
    auto [universe, sets] = copy(x3c->universe(), x3c->sets(), copies, limit);
    return X3C(std::move(universe), std::move(sets));
  }
  // The least dominating sets of the copies add up, so multiplying the size keeps the answer.
  const auto& graph = std::get<DominatingSet>(source);
  auto [vertices, edges] = copy(graph.vertices(), graph.edges(), copies, limit);
  const std::int64_t size = std::min<std::int64_t>(graph.size(), graph.vertex_count());
  return DominatingSet(std::move(vertices), std::move(edges), size * copies);
}

}  // namespace gadgetry
