#pragma once  // Internal: may change in any release.

#include <gadgetry/solvers/cnf.hpp>

#include <vector>

namespace gadgetry::kingdom_search {

/// Writes gates into an empty formula. Constants are folded, so what cannot happen costs no variables.
class Circuit {
 public:
  static constexpr int kTrue = 1;
  static constexpr int kFalse = -kTrue;

  explicit Circuit(Cnf& cnf);

  Cnf& cnf() { return cnf_; }
  void require_any(std::vector<int> literals);

  /// A literal that is true exactly when one of these is, or when all are.
  int any(std::vector<int> literals);
  int all(std::vector<int> literals);

 private:
  Cnf& cnf_;
};

}  // namespace gadgetry::kingdom_search
