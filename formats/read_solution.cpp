#include <gadgetry/formats/export.hpp>
#include <gadgetry/formats/foreign/readers.hpp>
#include <gadgetry/formats/read.hpp>
#include <gadgetry/formats/solution_key.hpp>
#include <gadgetry/formats/syntax/problem_readers.hpp>
#include <gadgetry/support/names.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

namespace gadgetry {
namespace {

using syntax::Fields;
using syntax::Value;

std::vector<int> read_numbers(const Value& list, const std::string& noun) {
  std::vector<int> positions;
  for (const Value& entry : list.list(fmt::format("a list of {}s", noun))) {
    const int number = entry.small_whole(fmt::format("the number of a {}", noun));
    if (number < 1) entry.fail(fmt::format("there is no {} {}: {}s are numbered from 1", noun, number, noun));
    positions.push_back(number - 1);
  }
  return positions;
}

VertexSet read_vertices(const Value& list, const DominatingSet& graph) {
  const NameTable table(graph.vertices());
  VertexSet chosen;
  for (const Value& entry : list.list("vertices")) {
    const auto vertex = table.find(entry.name("a vertex"));
    if (!vertex) entry.fail(fmt::format("the graph has no vertex {}", in_quotes(entry.node().text)));
    chosen.vertices.push_back(*vertex);
  }
  return chosen;
}

Value find_solution(const Fields& fields, Problem problem) {
  const Input& input = fields.map().input();
  const std::string key = solution_key(problem);
  for (const Problem other : {Problem::x3c, Problem::four_partition, Problem::dominating_set,
                              Problem::two_dots, Problem::kingdomino}) {
    if (other == problem || !fields.mentions(solution_key(other))) continue;
    input.fail(fields.line_of(solution_key(other)),
               fmt::format("'{}' is a solution for {}, but one for {} is needed, with the key '{}'",
                           solution_key(other), name_of(other), name_of(problem), key));
  }
  if (const auto stated = fields.find("problem")) {
    const Problem named =
        input.at_line(stated->node().line, [&] { return problem_named(stated->name("the problem")); });
    if (named != problem) {
      stated->fail(fmt::format("this file is for {}, but a solution for {} is needed", name_of(named),
                               name_of(problem)));
    }
  }
  fields.allow({key, "problem", "format_version", "answer", "method", "assumes", "note", "nodes", "score",
                "optimal", "name", "title", "description", "comment", "$schema"});
  if (const auto answer = fields.find("answer"); answer && !fields.mentions(key)) {
    answer->fail(fmt::format("the answer is {}, and the file holds no solution under '{}'",
                             in_quotes(answer->node().text), key));
  }
  return fields.need(key);
}

}  // namespace

Solution read_solution(const Input& input, const Instance& instance, const SizeLimit& limit) {
  const Problem problem = problem_of(instance);
  if (problem == Problem::kingdomino_draft) {
    input.fail(1, "a drafting game has no solution to replay; `gadgetry solve` decides it");
  }
  const auto encode = [&] {
    Encoding<Solution> encoding = encode_instance(instance);
    return Encoding<AnySolution>{
        std::move(encoding.cnf), {}, [decode = encoding.decode](const Model& model) {
          return std::visit([](const auto& concrete) { return AnySolution(concrete); }, decode(model));
        }};
  };
  const auto any = std::visit([](const auto& concrete) { return AnyInstance(concrete); }, instance);
  if (const auto found = foreign::read_solution(input, any, encode, {.limit = limit})) {
    if (const auto* cover = found->get_if<Cover>()) return *cover;
    if (const auto* partition = found->get_if<Partition>()) return *partition;
    if (const auto* vertices = found->get_if<VertexSet>()) return *vertices;
    if (const auto* play = found->get_if<Play>()) return *play;
    return found->as<Tiling>();
  }

  const auto* game = std::get_if<Kingdomino>(&instance);
  syntax::Tree tree = syntax::parse(input, limit, game != nullptr ? game->domino_count() : 0);
  const Fields fields(Value(input, tree.root), "the solution");
  syntax::check_format_version(fields);
  const Value value = find_solution(fields, problem);
  const std::vector<Value> entries = value.list(solution_key(problem));
  switch (problem) {
    case Problem::x3c: return Cover{read_numbers(value, "set")};
    case Problem::four_partition: {
      Partition partition;
      for (const Value& bin : entries) partition.bins.push_back(read_numbers(bin, "item"));
      return partition;
    }
    case Problem::dominating_set: return read_vertices(value, std::get<DominatingSet>(instance));
    case Problem::two_dots: return std::move(tree.play);
    default: break;
  }
  if (std::ssize(tree.tiling.placements) != game->domino_count()) {
    input.fail(fields.line_of("tiling"),
               fmt::format("the tiling has {}, but the instance has {}; write null for a lost one",
                           counted(std::ssize(tree.tiling.placements), "entry", "entries"),
                           counted(game->domino_count(), "domino", "dominoes")));
  }
  return std::move(tree.tiling);
}

}  // namespace gadgetry
