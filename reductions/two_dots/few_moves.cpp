// A cycle on a vertex's switch lowers the test column of each vertex that it dominates. Only when all test
// columns have dropped does the row of z dots become one path, long enough for the goal.

#include <gadgetry/reductions/two_dots/few_moves.hpp>
#include <gadgetry/reductions/two_dots/parts.hpp>
#include <gadgetry/support/checked.hpp>

#include <algorithm>

namespace gadgetry {
namespace {

using namespace two_dots_parts;

int usable_size(const DominatingSet& graph) {
  return static_cast<int>(std::min<std::int64_t>(graph.size(), graph.vertex_count()));
}

int largest(const std::vector<std::vector<int>>& neighborhoods) {
  std::size_t most = 0;
  for (const auto& neighborhood : neighborhoods) most = std::max(most, neighborhood.size());
  return static_cast<int>(most);
}

Construction reduce_graph(const Instance& instance, const ReductionOptions& options) {
  const auto& graph = std::get<DominatingSet>(instance);
  const int p = graph.vertex_count();
  const int k = usable_size(graph);
  if (k == 0) return trivial_board(p == 0);
  const auto neighborhoods = graph.closed_neighborhoods();
  const int h = largest(neighborhoods);
  options.limit.check_pieces(dominating_set_dots(p, k, h), "dots on the board");

  std::vector<std::string> names;
  add_names(names, "V", p);
  const Color z = p;
  names.emplace_back("z");

  Columns columns;
  for (Color vertex = 0; vertex < p; ++vertex) columns.insert(columns.end(), 2, {vertex, vertex});
  std::vector<Color> anchor(h, kBlank);
  anchor.back() = z;
  for (int repeat = 0; repeat < 2 * (k + 1); ++repeat) {
    for (std::vector<Color> test : neighborhoods) {
      test.resize(h, kBlank);
      test.resize(h + k, z);
      columns.push_back(anchor);
      columns.push_back(std::move(test));
    }
  }
  return {TwoDots(std::move(names), std::move(columns), {{z, 4 * std::int64_t{p} * (k + 1)}}, k + 1)};
}

Solution lift_vertices(const Reduced& reduced, const Solution& chosen) {
  const auto& graph = std::get<DominatingSet>(reduced.source);
  if (usable_size(graph) == 0) return trivial_play();
  Play play;
  for (const int vertex : std::get<VertexSet>(chosen).vertices) {
    play.moves.push_back(square_at({2 * vertex, 0}));
  }
  const int switches = 2 * graph.vertex_count();
  play.moves.push_back(row_path(switches, std::get<TwoDots>(reduced.target).width() - switches,
                                largest(graph.closed_neighborhoods()) - 1));
  return play;
}

Solution extract_vertices(const Reduced& reduced, const Solution& play) {
  return VertexSet{cycle_colors(std::get<TwoDots>(reduced.target), std::get<Play>(play))};
}

}  // namespace

std::int64_t dominating_set_dots(std::int64_t p, std::int64_t k, std::int64_t h) {
  return (Checked{p} * 4 + Checked{p} * 2 * (Checked{k} + 1) * (Checked{h} * 2 + k)).value();
}

Reduction dominating_set_reduction() {
  return {"domset2twodots", "", Problem::dominating_set, Problem::two_dots, reduce_graph, lift_vertices,
          extract_vertices,
          /*quick_scale=*/3};
}

}  // namespace gadgetry
