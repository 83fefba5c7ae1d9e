#include <gadgetry/reductions/route.hpp>
#include <gadgetry/reductions/table.hpp>
#include <gadgetry/support/errors.hpp>
#include <gadgetry/support/names.hpp>
#include <gadgetry/support/text.hpp>

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <fmt/format.h>

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gadgetry {
namespace {

/// A reduction that users ask for, and why there is none.
struct Gap {
  std::string_view from;
  std::string_view to;
  std::string_view reason;
};

constexpr std::array<Gap, 1> kGaps{{{"x3c", "4-partition",
                                     "the textbook step from x3c to 4-partition makes sizes that grow as the "
                                     "fourth power of the source, so no tiling could be laid"}}};

/// The problems, with an edge for each reduction.
class ReductionGraph {
 public:
  ReductionGraph() {
    for (const Reducer* reducer : reducers()) {
      const int from = problems_.intern(std::string(reducer->source.name));
      boost::add_edge(from, problems_.intern(std::string(reducer->target.name)), reducer, graph_);
    }
  }

  /// The shortest route. Of equally short ones, the table's order picks.
  std::optional<Route> between(std::string_view from, std::string_view to) const {
    if (from == to) return Route{};
    const auto start = problems_.find(std::string(from));
    const auto end = problems_.find(std::string(to));
    if (!start || !end) return std::nullopt;
    std::vector<std::optional<Graph::edge_descriptor>> reached_by(boost::num_vertices(graph_));
    boost::breadth_first_search(graph_, *start,
                                boost::visitor(boost::make_bfs_visitor(boost::record_edge_predecessors(
                                    reached_by.data(), boost::on_tree_edge()))));
    if (!reached_by[*end]) return std::nullopt;
    Route route;
    for (auto edge = reached_by[*end]; edge; edge = reached_by[boost::source(*edge, graph_)])
      route.insert(route.begin(), graph_[*edge]);
    return route;
  }

  /// To the problem named, or without a name to the nearest game, or nowhere if there is none.
  std::optional<Route> onward(const ProblemKind& from, std::string_view to) const {
    if (!to.empty()) return between(from.name, to);
    std::optional<Route> nearest;
    for (const Reducer* reducer : reducers()) {
      if (reducer->target.is_game) keep_shorter(nearest, between(from.name, reducer->target.name));
    }
    return nearest.value_or(Route{});
  }

  std::optional<Route> through(const ProblemKind& source, const Reducer& middle, std::string_view to) const {
    std::optional<Route> route = between(source.name, middle.source.name);
    const std::optional<Route> rest = onward(middle.target, to);
    if (!route || !rest) return std::nullopt;
    route->push_back(&middle);
    route->insert(route->end(), rest->begin(), rest->end());
    return route;
  }

  /// A route to a game is better than any that ends elsewhere.
  static void keep_shorter(std::optional<Route>& best, std::optional<Route> other) {
    const auto cost = [](const Route& route) {
      return std::pair(!route.empty() && !route.back()->target.is_game, route.size());
    };
    if (other && (!best || cost(*other) < cost(*best))) best = std::move(other);
  }

 private:
  using Graph =
      boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property, const Reducer*>;

  NameTable problems_;
  Graph graph_;
};

[[noreturn]] void refuse(const ReductionGraph& graph, const ProblemKind& source, std::string_view to,
                         const std::string& variant) {
  NameTable sources;
  for (const Reducer* reducer : reducers()) {
    sources.intern(std::string(reducer->source.name));
    // A variant says where its reader wants to go.
    const bool leads_elsewhere = !variant.empty() && reducer->variant == lowercase(variant) &&
                                 !graph.between(source.name, reducer->target.name);
    if (to.empty() && leads_elsewhere) to = reducer->target.name;
  }
  if (!sources.find(std::string(source.name))) {
    throw InputError(
        fmt::format("no reduction starts from {}; the sources are {}", source.name, joined(sources.names())));
  }
  if (to == source.name) throw InputError(fmt::format("this is {} already", to));
  if (!to.empty() && !graph.between(source.name, to)) {
    std::string_view reason = "`gadgetry reductions` lists them";
    for (const Gap& gap : kGaps) {
      if (graph.between(source.name, gap.from) && graph.between(gap.to, to)) reason = gap.reason;
    }
    throw InputError(fmt::format("no chain of reductions leads from {} to {}: {}", source.name, to, reason));
  }
  const std::vector<std::string> variants = variants_between(source, to);
  if (variants.empty()) {
    throw InputError(fmt::format("the reduction from {}{} has no variants, so {} does not apply", source.name,
                                 to.empty() ? "" : fmt::format(" to {}", to), in_quotes(variant)));
  }
  throw InputError(fmt::format("unknown variant {}; {}", in_quotes(variant), suggestion(variant, variants)));
}

}  // namespace

Route find_route(const ProblemKind& source, std::string_view to, const std::string& variant) {
  const ReductionGraph graph;
  std::optional<Route> best;
  for (const Reducer* reducer : reducers()) {
    const bool wanted = variant.empty() ? reducer->source == source : reducer->variant == lowercase(variant);
    if (wanted) ReductionGraph::keep_shorter(best, graph.through(source, *reducer, to));
  }
  if (!best) refuse(graph, source, to, variant);
  return *best;
}

std::vector<std::string> variants_between(const ProblemKind& source, std::string_view to) {
  const ReductionGraph graph;
  NameTable variants;
  for (const Reducer* reducer : reducers()) {
    if (!reducer->variant.empty() && graph.through(source, *reducer, to)) variants.intern(reducer->variant);
  }
  return variants.names();
}

std::string variant_of(const Route& route) {
  for (auto step = route.rbegin(); step != route.rend(); ++step) {
    if (!(*step)->variant.empty() && !(*step)->implied_variant) return (*step)->variant;
  }
  return {};
}

std::string describe_route(const Route& route) {
  std::string text(route.front()->source.name);
  for (const Reducer* step : route) {
    text += fmt::format(" -> {}", step->target.name);
    if (!step->variant.empty()) text += fmt::format(" ({})", step->variant);
  }
  return text;
}

}  // namespace gadgetry
