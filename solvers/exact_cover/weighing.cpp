// Give each item any weight, and let an option weigh the sum of its items. Every solution weighs the same:
// the sum of need times weight. But no item can be in an option heavier than its heaviest, which bounds that
// weight from above; if the bound is less, there is no solution. This is the linear relaxation, seen from its
// dual.
//
// The weights are the logarithms of factors found by iterative scaling (Deming and Stephan, Sinkhorn), which
// settles on the most even fractional solution if there is one, and else drifts towards a proof. Floating
// point only proposes the weights. They are rounded, and the proof is checked in integers.

#include <gadgetry/solvers/exact_cover/weighing.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace gadgetry::exact_cover {
namespace {

// These keep a product of four factors finite, and a weight below 2^20, so that no sum can overflow.
constexpr double kLargestFactor = 1e60;
constexpr double kWeightUnit = 4096;

}  // namespace

void Weighing::gather(const State& state, std::span<const double> factors) {
  const System& system = state.system();
  rows_.clear();
  options_.clear();
  shares_.clear();
  cursors_.resize(factors.size());
  item_weights_.resize(factors.size());
  heaviest_.resize(factors.size());
  int entries = 0;
  for (int item = 0; item < system.item_count(); ++item) {
    if (state.needs()[item] == 0) continue;
    cursors_[item] = entries;
    rows_.push_back({item, state.needs()[item], entries, entries + state.degree(item), false});
    entries += state.degree(item);
  }
  columns_.resize(entries);
  state.for_each_live([&](int option) {
    for (const int item : system.items_of(option)) {
      columns_[cursors_[item]++] = static_cast<int>(options_.size());
    }
    options_.push_back(option);
    shares_.push_back(share(system, factors, option));
  });
  option_weights_.resize(options_.size());
  for (Row& row : rows_) {
    const auto end = columns_.begin() + row.end;
    row.repeats = row.need > 1 && std::adjacent_find(columns_.begin() + row.begin, end) != end;
  }
}

/// Scales each item's options in turn to meet its need. Returns the sum of the squared errors that it met.
double Weighing::sweep(std::span<double> factors) {
  constexpr double kOvershoot = 0.6;
  double error = 0;
  for (const Row& row : rows_) {
    double used = std::numeric_limits<double>::min();
    for (int entry = row.begin; entry < row.end; ++entry) used += shares_[columns_[entry]];
    const double miss = (row.need - used) / (row.need + used);
    error += miss * miss * row.need;
    // About need / used, raised to a power: above 1 to converge faster, and below where it applies
    // repeatedly.
    const double step = miss * (row.repeats ? 0.4 : 0.95);
    double ratio = (1 + step) / (1 - step);
    if (!row.repeats) ratio *= (1 + kOvershoot * miss) / (1 - kOvershoot * miss);
    double& factor = factors[row.item];
    if (factor * ratio > kLargestFactor || factor * ratio < 1 / kLargestFactor) continue;
    factor *= ratio;
    for (int entry = row.begin; entry < row.end; ++entry) shares_[columns_[entry]] *= ratio;
  }
  return error;
}

/// The bound less the weight of a solution, both times the width.
std::int64_t Weighing::slack(const System& system, std::span<const double> factors) {
  for (const Row& row : rows_) {
    item_weights_[row.item] = static_cast<std::int64_t>(std::log(factors[row.item]) * kWeightUnit);
  }
  for (std::size_t column = 0; column < options_.size(); ++column) {
    std::int64_t weight = 0;
    for (const int item : system.items_of(options_[column])) weight += item_weights_[item];
    option_weights_[column] = weight;
  }
  std::int64_t total = 0;
  for (const Row& row : rows_) {
    std::int64_t heaviest = option_weights_[columns_[row.begin]];
    for (int entry = row.begin + 1; entry < row.end; ++entry) {
      heaviest = std::max(heaviest, option_weights_[columns_[entry]]);
    }
    heaviest_[row.item] = heaviest;
    total += row.need * (heaviest - system.width * item_weights_[row.item]);
  }
  return total;
}

Inference Weighing::weigh(State& state, std::span<double> factors, int sweeps, Budget& budget) {
  constexpr int kSweepsPerRound = 4;
  constexpr double kSettled = 0.002;
  constexpr std::uint64_t kEntriesPerNode = 80;
  const System& system = state.system();
  gather(state, factors);
  Inference inference;
  std::int64_t room = 0;
  for (int done = 0; done == 0 || done < sweeps; done += kSweepsPerRound) {
    double error = 0;
    for (int i = 0; i < kSweepsPerRound; ++i) error = sweep(factors);
    room = slack(system, factors);
    const std::uint64_t work =
        1 + (kSweepsPerRound + 2) * (columns_.size() + 4 * rows_.size()) / kEntriesPerNode;
    inference.work += work;
    if (!budget.spend(work) || room < 0 || error < kSettled) break;
  }
  inference.refuted = room < 0;
  if (inference.refuted) return inference;

  // An option that alone falls short of its items' heaviest by more than the slack cannot be used.
  for (std::size_t column = 0; column < options_.size(); ++column) {
    std::int64_t shortfall = 0;
    for (const int item : system.items_of(options_[column])) {
      shortfall += heaviest_[item] - option_weights_[column];
    }
    if (shortfall > room) state.ban(options_[column]);
  }
  return inference;
}

}  // namespace gadgetry::exact_cover
