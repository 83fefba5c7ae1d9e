#include <gadgetry/problems/instance.hpp>
#include <gadgetry/support/errors.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/core.h>

namespace gadgetry {
namespace {

const std::vector<std::string>& problem_names() {
  static const std::vector<std::string> names{"x3c",      "4-partition", "dominating-set",
                                              "two-dots", "kingdomino",  "kingdomino-draft"};
  return names;
}

std::string letters_of(std::string_view name) {
  std::string letters = lowercase(name);
  std::erase_if(letters, [](char c) { return c == ' ' || c == '-' || c == '_'; });
  return letters;
}

std::string size_of(const X3C& x3c) {
  return joined({counted(x3c.element_count(), "element"), counted(x3c.set_count(), "set")});
}

std::string size_of(const FourPartition& items) {
  return fmt::format("{} items, {} of size {}", with_commas(items.item_count()),
                     counted(items.bin_count(), "bin"), with_commas(items.bin_size()));
}

std::string size_of(const DominatingSet& graph) {
  return fmt::format("{}, {}, size {}", counted(graph.vertex_count(), "vertex", "vertices"),
                     counted(std::ssize(graph.edges()), "edge"), graph.size());
}

std::string size_of(const TwoDots& board) {
  return joined({fmt::format("{} x {} board", with_commas(board.width()), with_commas(board.height())),
                 counted(board.dot_count(), "dot"), counted(board.color_count(), "color"),
                 counted(std::ssize(board.goals()), "goal"),
                 board.moves() ? counted(*board.moves(), "move") : "unlimited moves"});
}

std::string size_of(const Kingdomino& game) {
  std::vector parts{counted(game.domino_count(), "domino", "dominoes"), counted(game.color_count(), "color")};
  if (!game.board().empty()) parts.push_back(counted(std::ssize(game.board()), "starting cell"));
  if (game.box()) parts.push_back(fmt::format("{0} x {0} box", *game.box()));
  if (game.target()) parts.push_back("target " + with_commas(*game.target()));
  return joined(parts);
}

std::string size_of(const KingdominoDraft& draft) {
  return joined(
      {counted(draft.player_count(), "player"), counted(std::ssize(draft.pool()), "domino", "dominoes")});
}

}  // namespace

std::string name_of(Problem problem) { return problem_names()[static_cast<std::size_t>(problem)]; }

Problem problem_named(std::string_view name) {
  const std::string letters = letters_of(name);
  for (std::size_t i = 0; i < problem_names().size(); ++i) {
    if (letters == letters_of(problem_names()[i])) return static_cast<Problem>(i);
  }
  if (letters == "exactcoverby3sets") return Problem::x3c;
  if (letters == "fourpartition") return Problem::four_partition;
  throw InputError(fmt::format("unknown problem {}; {}", in_quotes(name), suggestion(name, problem_names())));
}

std::string describe_size(const Instance& instance) {
  return std::visit([](const auto& concrete) { return size_of(concrete); }, instance);
}

Verdict verify(const Instance& instance, const Solution& solution) {
  if (problem_of(instance) != problem_of(solution)) {
    throw InputError(fmt::format("the solution is for {}, but the instance is {}",
                                 name_of(problem_of(solution)), name_of(problem_of(instance))));
  }
  switch (problem_of(instance)) {
    case Problem::x3c: return verify(std::get<X3C>(instance), std::get<Cover>(solution));
    case Problem::four_partition:
      return verify(std::get<FourPartition>(instance), std::get<Partition>(solution));
    case Problem::dominating_set:
      return verify(std::get<DominatingSet>(instance), std::get<VertexSet>(solution));
    case Problem::two_dots: return verify(std::get<TwoDots>(instance), std::get<Play>(solution));
    default: return verify(std::get<Kingdomino>(instance), std::get<Tiling>(solution));
  }
}

}  // namespace gadgetry
