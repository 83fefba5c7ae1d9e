#include <gadgetry/problems/instance.hpp>
#include <gadgetry/support/errors.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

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
  return std::visit(
      [](const auto& concrete) { return About<std::decay_t<decltype(concrete)>>::size(concrete); }, instance);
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
