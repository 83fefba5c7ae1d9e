#pragma once  // Internal: may change in any release.

#include <gadgetry/solvers/cnf.hpp>
#include <gadgetry/solvers/result.hpp>
#include <gadgetry/support/budget.hpp>

#include <atomic>
#include <cstdio>
#include <memory>
#include <span>

namespace gadgetry {

/// CaDiCaL, kept to a budget. One conflict counts as one node.
class SatSolver {
 public:
  /// The search also stops once `cancel` is set. A proof goes to `drat` as text; the file must outlive this.
  SatSolver(const Cnf& formula, Budget& budget, const std::atomic<bool>* cancel = nullptr,
            std::FILE* drat = nullptr);
  SatSolver(const SatSolver&) = delete;
  SatSolver& operator=(const SatSolver&) = delete;
  ~SatSolver();

  /// Adds a clause between calls of solve().
  void add(std::span<const int> clause);

  /// The assumptions hold for this call only.
  Answer solve(std::span<const int> assumptions = {});

  /// After a "yes", and before the next add().
  Model model() const;

 private:
  class Engine;
  std::unique_ptr<Engine> engine_;
};

}  // namespace gadgetry
