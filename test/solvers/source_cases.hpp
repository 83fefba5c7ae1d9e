#pragma once

// Shared by the tests of the X3C, 4-Partition and Dominating Set solvers.

#include <gadgetry/solvers/encoding.hpp>
#include <gadgetry/solvers/result.hpp>
#include <gadgetry/solvers/sat_engine.hpp>

#include <gtest/gtest.h>

#include <cstdint>
#include <vector>

namespace gadgetry {

template <class InstanceType, class SolutionType>
void expect_answer(const InstanceType& instance, const Result<SolutionType>& result, bool solvable) {
  ASSERT_EQ(to_string(result.answer), solvable ? "yes" : "no") << result.note;
  ASSERT_EQ(result.solution.has_value(), solvable);
  if (solvable) {
    EXPECT_EQ(verify(instance, *result.solution).reason, "");
  }
}

/// Checks every solution of the formula, told apart by its first `variables`, and returns their number.
template <class InstanceType, class SolutionType>
std::int64_t count_checked_models(const InstanceType& instance, const Encoding<SolutionType>& encoding,
                                  int variables) {
  Budget budget({});
  SatSolver solver(encoding.cnf, budget);
  std::int64_t models = 0;
  for (; solver.solve() == Answer::yes; ++models) {
    const Model model = solver.model();
    EXPECT_EQ(verify(instance, encoding.decode(model)).reason, "");
    std::vector<int> another;
    for (int variable = 1; variable <= variables; ++variable) {
      another.push_back(model[variable] ? -variable : variable);
    }
    solver.add(another);
  }
  return models;
}

/// Fails a test whose random cases were nearly all of one answer.
class BothAnswers {
 public:
  void saw(bool solvable) { ++(solvable ? yes_ : no_); }
  ~BothAnswers() {
    EXPECT_GT(yes_ * 8, no_);
    EXPECT_GT(no_ * 8, yes_);
  }

 private:
  int yes_ = 0;
  int no_ = 0;
};

}  // namespace gadgetry
