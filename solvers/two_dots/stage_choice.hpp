#pragma once  // Internal: may change in any release.

#include <gadgetry/solvers/sat_engine.hpp>
#include <gadgetry/solvers/two_dots/stages.hpp>

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace gadgetry::two_dots {

/// Picks one way through each stage, so that together they pay the debts and are long enough.
class StageChoice {
 public:
  StageChoice(std::vector<Stage> stages, const Debts& debts, int region_size, std::int64_t fewest_dots,
              Effort& effort);

  /// The dots of one such path after another, and then nothing.
  std::optional<std::vector<int>> next();

 private:
  /// Rising accounts, each with its dots. There is one for each debt, and a last for the dots that are under
  /// no debt.
  using Payments = std::vector<std::pair<int, int>>;

  struct Way {
    std::vector<int> dots;
    Payments payments;  ///< Beyond what every way through its stage pays.
    int variable = 0;
  };

  int spare_account() const { return static_cast<int>(owed_.size()) - 1; }
  void pay_what_is_certain(std::vector<Way>& stage);
  bool drop_hopeless_ways();
  Cnf encode();
  std::optional<std::vector<int>> guess_by_exact_cover() const;
  bool find_first();

  std::vector<std::vector<Way>> stages_;
  std::vector<std::int64_t> owed_;  ///< By account. All but the last must be paid exactly.
  Effort& effort_;
  std::optional<SatSolver> solver_;
};

}  // namespace gadgetry::two_dots
