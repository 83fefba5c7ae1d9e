#include <gadgetry/formats/codecs/dominating_set.hpp>
#include <gadgetry/generators/dominating_set_families.hpp>
#include <gadgetry/reductions/copies.hpp>
#include <gadgetry/solvers/dominating_set/solver.hpp>
#include <gadgetry/workflows/problems/listers.hpp>
#include <gadgetry/workflows/shrink.hpp>

#include <algorithm>
#include <cstdint>
#include <utility>

namespace gadgetry {
namespace {

bool shrink_once(const AnyInstance& instance, const Offer& offer) {
  const auto& graph = instance.as<DominatingSet>();
  for (int vertex = 0; vertex < graph.vertex_count(); ++vertex) {
    auto [vertices, edges] = without_names(graph.vertices(), graph.edges(), {vertex});
    if (offer(DominatingSet(std::move(vertices), std::move(edges), graph.size()))) return true;
  }
  for (std::size_t edge = 0; edge < graph.edges().size(); ++edge) {
    if (offer(DominatingSet(graph.vertices(), without(graph.edges(), edge), graph.size()))) return true;
  }
  return graph.size() > 0 && offer(DominatingSet(graph.vertices(), graph.edges(), graph.size() - 1));
}

// The least dominating sets of the copies add up, so multiplying the size keeps the answer.
AnyInstance enlarge(const AnyInstance& instance, std::int64_t copies, const SizeLimit& limit) {
  const auto& graph = instance.as<DominatingSet>();
  auto [vertices, edges] = disjoint_copies(graph.vertices(), graph.edges(), copies, limit);
  return DominatingSet(std::move(vertices), std::move(edges),
                       std::min<std::int64_t>(graph.size(), graph.vertex_count()) * copies);
}

}  // namespace

ProblemEntry dominating_set_entry() {
  return {.question = "Is every vertex one of at most so many chosen ones, or next to one?",
          .files = codecs::dominating_set(),
          .solve = solver(solve_dominating_set),
          .count = counter(count_dominating_sets),
          .generator = generation::dominating_set_generator(),
          .shrink = shrink_once,
          .enlarge = enlarge,
          .list = lister_of_models(&DominatingSet::vertex_count)};
}

}  // namespace gadgetry
