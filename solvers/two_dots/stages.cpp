// A path through two given dots passes every cut vertex between them, in order. Between two cut vertices
// lies one biconnected block, and what the path does there does not limit what it can do elsewhere.

#include <gadgetry/solvers/two_dots/path_walker.hpp>
#include <gadgetry/solvers/two_dots/stages.hpp>

#include <boost/graph/biconnected_components.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

#include <algorithm>

namespace gadgetry::two_dots {
namespace {

constexpr std::size_t kMostWays = 256;

// The positions along the route at which it passes from one block into another.
std::vector<std::size_t> cuts_along(const RegionGraph& region, const std::vector<int>& route) {
  using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                                   boost::no_property, unsigned, unsigned>;
  std::vector<std::pair<unsigned, unsigned>> arcs;
  for (int dot = 0; dot < region.size(); ++dot) {
    for (const int neighbor : region.neighbors(dot)) {
      if (neighbor != RegionGraph::kNone) arcs.emplace_back(dot, neighbor);
    }
  }
  const Graph graph(boost::edges_are_sorted, arcs.begin(), arcs.end(), region.size());
  std::vector<int> blocks(arcs.size(), -1);
  boost::biconnected_components(
      graph, boost::make_iterator_property_map(blocks.begin(), get(boost::edge_index, graph)));
  // Of an edge's two arcs, only one is given its block.
  const auto block_of = [&](unsigned a, unsigned b) {
    return std::max(blocks[boost::edge(a, b, graph).first.idx], blocks[boost::edge(b, a, graph).first.idx]);
  };
  std::vector<std::size_t> cuts;
  for (std::size_t i = 1; i + 1 < route.size(); ++i) {
    if (block_of(route[i - 1], route[i]) != block_of(route[i], route[i + 1])) cuts.push_back(i);
  }
  return cuts;
}

class StageLister {
 public:
  explicit StageLister(const RegionGraph& graph)
      : walker_(graph), steps_left_(10'000 + 50 * std::int64_t{graph.size()}) {}

  PathWalker& walker() { return walker_; }
  bool gave_up() const { return steps_left_ < 0; }

  /// The ways from one cut vertex to the next, without the first.
  Stage between(int from, int to) {
    return list(from, to, [&](const std::vector<int>& path) { return path.back() == to; });
  }

  /// The ways from the outermost cut vertex that pass `through` and end anywhere, without the first.
  Stage tail(int from, int through) {
    return list(from, RegionGraph::kNone, [&](const std::vector<int>& path) {
      return std::find(path.begin(), path.end(), through) != path.end();
    });
  }

 private:
  template <class Accept>
  Stage list(int from, int to, const Accept& accept) {
    Stage ways;
    if (gave_up()) return ways;
    for (walker_.start(from, to); --steps_left_ >= 0 && walker_.next();) {
      if (accept(walker_.path())) ways.emplace_back(walker_.path().begin() + 1, walker_.path().end());
      if (ways.size() > kMostWays) steps_left_ = 0;
    }
    return ways;
  }

  PathWalker walker_;
  std::int64_t steps_left_;
};

}  // namespace

std::optional<std::vector<Stage>> split_into_stages(const RegionGraph& graph,
                                                    const std::vector<bool>& required) {
  const auto some = std::find(required.begin(), required.end(), true);
  if (some == required.end()) return std::nullopt;
  const auto is_required = [&](int dot) { return required[dot]; };
  const int far_end =
      graph.path_from_farthest(static_cast<int>(some - required.begin()), is_required).front();
  const std::vector<int> route = graph.path_from_farthest(far_end, is_required);
  const std::vector<std::size_t> cuts = cuts_along(graph, route);
  if (cuts.empty()) return std::nullopt;

  StageLister lister(graph);
  for (const std::size_t cut : cuts) lister.walker().bar(route[cut]);
  std::vector<Stage> stages{lister.tail(route[cuts.front()], route.front())};
  for (std::vector<int>& way : stages[0]) {
    std::reverse(way.begin(), way.end());
    way.push_back(route[cuts.front()]);
  }
  for (std::size_t i = 0; i + 1 < cuts.size(); ++i) {
    stages.push_back(lister.between(route[cuts[i]], route[cuts[i + 1]]));
  }
  stages.push_back(lister.tail(route[cuts.back()], route.back()));
  if (lister.gave_up()) return std::nullopt;
  return stages;
}

}  // namespace gadgetry::two_dots
