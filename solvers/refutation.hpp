#pragma once  // Internal: may change in any release.

#include <gadgetry/solvers/cnf.hpp>
#include <gadgetry/solvers/result.hpp>
#include <gadgetry/support/budget.hpp>

#include <string>

namespace gadgetry {

struct Refutation : Result<Model> {
  std::string drat;  ///< With a "no". Nothing has checked it yet.
};

/// Has CaDiCaL find a model, or a proof that there is none. The proof counts toward the memory limit.
Refutation refute(const Cnf& formula, const SearchLimits& limits);

}  // namespace gadgetry
