#pragma once

#include <gadgetry/solvers/cnf.hpp>

#include <functional>
#include <string>
#include <vector>

namespace gadgetry {

/// An instance as a formula that is satisfiable exactly when the answer is "yes". The same instance always
/// gives the same formula, so a model can be decoded later from the instance alone.
template <class SolutionType>
struct Encoding {
  Cnf cnf;
  std::vector<std::string> legend;                   ///< What the variables mean, a line each.
  std::function<SolutionType(const Model&)> decode;  ///< For a model of `cnf`. Owns what it needs.
};

/// Which of the variables 1 .. count are true, as positions from 0.
inline std::vector<int> chosen_positions(const Model& model, int count) {
  std::vector<int> chosen;
  for (int position = 0; position < count; ++position) {
    if (model.at(position + 1)) chosen.push_back(position);
  }
  return chosen;
}

}  // namespace gadgetry
