#include <gadgetry/solvers/x3c/encoding.hpp>

#include <fmt/format.h>

namespace gadgetry {

Encoding<Cover> encode_cnf(const X3C& instance) {
  Encoding<Cover> encoding;
  std::vector<std::vector<int>> holders(instance.universe().size());
  for (const Triple& set : instance.sets()) {
    const int chosen = encoding.cnf.new_variable();
    for (const int element : set) holders[element].push_back(chosen);
  }
  for (const std::vector<int>& choices : holders) encoding.cnf.exactly_one(choices);

  const int sets = instance.set_count();
  encoding.legend = {fmt::format("variable j, up to {}: set j is in the cover", sets),
                     "any later variables are auxiliary"};
  encoding.decode = [sets](const Model& model) { return Cover{chosen_positions(model, sets)}; };
  return encoding;
}

}  // namespace gadgetry
