#include <gadgetry/problems/sat.hpp>
#include <gadgetry/support/errors.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

namespace gadgetry {
namespace {

bool is_literal(int literal, int variables) {
  return literal != 0 && literal >= -variables && literal <= variables;
}

}  // namespace

Formula::Formula(int variables, std::vector<Clause> clauses)
    : variables_(variables), clauses_(std::move(clauses)) {
  if (variables_ < 0) {
    throw InvalidInstance("variables", std::nullopt,
                          fmt::format("the number of variables is {}; it cannot be negative", variables_));
  }
  for (std::size_t i = 0; i < clauses_.size(); ++i) {
    for (const int literal : clauses_[i]) {
      if (is_literal(literal, variables_)) continue;
      throw InvalidInstance("clauses", i,
                            fmt::format("clause {} holds {}, but the formula has {}, numbered from 1", i + 1,
                                        literal, counted(variables_, "variable")));
    }
  }
}

Verdict verify(const Formula& instance, const Assignment& assignment) {
  std::vector<int> true_literal(static_cast<std::size_t>(instance.variable_count()) + 1);
  for (std::size_t step = 0; step < assignment.literals.size(); ++step) {
    const int literal = assignment.literals[step];
    if (!is_literal(literal, instance.variable_count())) {
      return Verdict::illegal(fmt::format("entry {}: {} is no literal of a formula with {}", step + 1,
                                          literal, counted(instance.variable_count(), "variable")));
    }
    if (true_literal[std::abs(literal)] == -literal) {
      return Verdict::illegal(
          fmt::format("entry {}: variable {} is both true and false", step + 1, std::abs(literal)));
    }
    true_literal[std::abs(literal)] = literal;
  }
  const auto is_true = [&](int literal) { return true_literal[std::abs(literal)] == literal; };
  for (std::size_t i = 0; i < instance.clauses().size(); ++i) {
    if (std::ranges::none_of(instance.clauses()[i], is_true)) {
      return Verdict::falls_short(fmt::format("clause {} has no true literal", i + 1));
    }
  }
  return {};
}

std::string summary(const Assignment& assignment) {
  return "a model of " + counted(std::ssize(assignment.literals), "variable");
}

std::string About<Formula>::size(const Formula& instance) {
  return joined({counted(instance.variable_count(), "variable"), counted(instance.clause_count(), "clause")});
}

}  // namespace gadgetry
