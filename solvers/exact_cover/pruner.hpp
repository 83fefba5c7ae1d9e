#pragma once

#include <gadgetry/solvers/exact_cover/state.hpp>
#include <gadgetry/solvers/exact_cover/weighing.hpp>
#include <gadgetry/support/budget.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace gadgetry::exact_cover {

/// Decides when elimination and weighing are worth their cost, and applies them to one thread's state.
class Pruner {
 public:
  static constexpr std::uint64_t kLeastStakePerOption = 128;

  Pruner(State& state, Budget& budget, std::size_t memory_bytes);

  /// Whether refutes() would try anything for a subtree of about `stake` nodes.
  bool is_worthwhile(std::uint64_t stake) const;

  /// True if the state has no solution; otherwise it may still ban options that are in none. The weights
  /// start from those kept in `from` and are left in `to`, which is the same layer or the next.
  bool refutes(std::uint64_t stake, std::size_t from, std::size_t to);

  /// Sorts options so that the likeliest comes first.
  void rank(std::span<int> options, std::size_t layer) const;

  std::uint64_t work() const { return work_; }

 private:
  bool at_dead_end() { return state_.degree(state_.tightest_item()) == 0; }
  std::size_t clamp(std::size_t layer) const { return layer < max_layers_ ? layer : max_layers_ - 1; }
  bool is_worth_weighing(std::uint64_t stake) const;
  std::size_t primes_worth_trying(std::uint64_t stake) const;

  State& state_;
  Budget& budget_;
  std::size_t memory_bytes_;
  std::size_t max_layers_;
  std::vector<std::vector<double>> layers_;  ///< The factors along the current path.
  Weighing weighing_;
  std::uint64_t work_ = 0;
};

}  // namespace gadgetry::exact_cover
