#pragma once  // Internal: may change in any release.

#include <gadgetry/solvers/cnf.hpp>

#include <cstddef>
#include <vector>

namespace gadgetry {

/// Writes gates into an empty formula. Constants are folded, so what cannot happen costs no variables.
class Circuit {
 public:
  static constexpr int kTrue = 1;
  static constexpr int kFalse = -kTrue;

  /// Its members throw TooLarge once the formula has more clauses than this.
  Circuit(Cnf& cnf, std::size_t most_clauses);

  Cnf& cnf() { return cnf_; }
  /// For before adding so many clauses to cnf() directly.
  void expect(std::size_t clauses) const;
  void require_any(std::vector<int> literals);

  /// A literal that is true exactly when one of these is, or when all are.
  int any(std::vector<int> literals);
  int all(std::vector<int> literals);

 private:
  Cnf& cnf_;
  std::size_t most_clauses_;
};

}  // namespace gadgetry
