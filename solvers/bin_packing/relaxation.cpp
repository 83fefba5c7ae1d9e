#include <gadgetry/solvers/bin_packing/bounds.hpp>
#include <gadgetry/solvers/bin_packing/relaxation.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace gadgetry::bin_packing {
namespace {

constexpr std::size_t kBytesPerKind = 4096;
constexpr std::size_t kBytesPerShare = 256;
constexpr std::size_t kMostTableBytes = std::size_t{32} << 20;
constexpr double kNegligible = 1e-8;

/// As fine as can be while all items together, at the highest price, weigh less than 2^61.
std::int64_t weight_of_a_bin(const Stock& stock) {
  return std::min(std::int64_t{1} << 44, (std::int64_t{1} << 60) / PatternLp::kPenalty / (stock.items() + 1));
}

}  // namespace

std::size_t Relaxation::least_bytes(const Stock& stock) { return kBytesPerKind * (stock.sizes.size() + 16); }

Relaxation::Relaxation(const Stock& stock, const std::set<Pattern>& banned, const Plan& start,
                       std::size_t bytes, Budget& budget)
    : stock_(stock),
      banned_(banned),
      budget_(budget),
      lp_(stock.kinds(), bytes / 2 / kBytesPerShare, budget),
      knapsack_(stock, std::min(bytes / 4, kMostTableBytes), budget),
      unit_(weight_of_a_bin(stock)) {
  for (const Batch& batch : start) lp_.add(batch.pattern);
}

/// -1 if the pattern holds all the items.
int Relaxation::smallest_left_out(const Pattern& pattern) const {
  auto share = pattern.rbegin();
  for (auto kind = in_stock_.rbegin(); kind != in_stock_.rend(); ++kind, ++share) {
    if (share == pattern.rend() || *share != Share{*kind, stock_.counts[*kind]}) return *kind;
  }
  return -1;
}

bool Relaxation::usable(const Pattern& pattern) const {
  if (stock_.supply(pattern) == 0) return false;
  const std::int64_t room = stock_.capacity - stock_.load(pattern);
  const int smallest = smallest_left_out(pattern);
  return room <= most_slack_ && (smallest < 0 || stock_.sizes[smallest] > room) && !banned_.contains(pattern);
}

Pattern Relaxation::filled_up(Pattern pattern) const {
  std::int64_t room = stock_.capacity - stock_.load(pattern);
  for (int kind = stock_.first_fitting(room); kind < stock_.kinds();) {
    const auto share = std::ranges::lower_bound(pattern, kind, {}, &Share::kind);
    const bool held = share != pattern.end() && share->kind == kind;
    const int spare = stock_.counts[kind] - (held ? share->copies : 0);
    const auto copies = static_cast<int>(std::min<std::int64_t>(spare, room / stock_.sizes[kind]));
    if (held) share->copies += copies;
    if (!held && copies > 0) pattern.insert(share, {kind, copies});
    room -= copies * stock_.sizes[kind];
    kind = std::max(kind + 1, stock_.first_fitting(room));
  }
  return pattern;
}

Knapsack::Heaviest Relaxation::heaviest(int first, std::int64_t floor, std::uint64_t effort) {
  Knapsack::Heaviest found = knapsack_.search(first, floor, effort, [&](const Pattern& pattern) {
    return banned_.empty() || !banned_.contains(filled_up(pattern));
  });
  if (found.pattern) found.pattern = filled_up(std::move(*found.pattern));
  return found;
}

void Relaxation::pose(std::int64_t bins) {
  bins_ = bins;
  bound_ = std::min(threshold_bound(stock_), bins + 1);
  if (bound_ > bins) return;
  const std::int64_t volume = stock_.volume();
  most_slack_ =
      static_cast<std::int64_t>(std::min<Wide>(Wide{bins} * stock_.capacity - volume, stock_.capacity));
  in_stock_.clear();
  best_prices_.clear();
  const auto capacity = static_cast<double>(stock_.capacity);
  for (int kind = 0; kind < stock_.kinds(); ++kind) {
    if (stock_.counts[kind] > 0) in_stock_.push_back(kind);
    best_prices_.push_back(static_cast<double>(stock_.sizes[kind]) / capacity);
  }
  fractional_bound_ = static_cast<double>(volume) / capacity;
  least_bins_ = std::numeric_limits<double>::infinity();
  lp_.pose(stock_.counts, [&](const Pattern& pattern) { return usable(pattern); });
}

/// Weighs the items by the program's prices, drawn toward the best so far (Wentges' smoothing), and raises
/// the bound if it can. True if it gave the program a pattern that is worth more than a bin.
bool Relaxation::price(const std::vector<double>& prices, double smoothing, std::uint64_t effort) {
  std::vector<std::int64_t> weights(prices.size());
  std::int64_t total = 0;
  for (const int kind : in_stock_) {
    const double mixed = smoothing * best_prices_[kind] + (1 - smoothing) * prices[kind];
    weights[kind] = static_cast<std::int64_t>(mixed * static_cast<double>(unit_));
    total += weights[kind] * stock_.counts[kind];
  }
  if (!knapsack_.weigh(weights, most_slack_)) return false;

  const auto floor =
      static_cast<std::int64_t>((1 - smoothing / 16 + kNegligible) * static_cast<double>(unit_));
  std::int64_t ceiling = floor;
  bool added = false;
  for (const int first : in_stock_) {
    const Knapsack::Heaviest found = heaviest(first, floor, effort);
    if (budget_.exhausted()) return false;
    ceiling = std::max(ceiling, found.ceiling);
    if (!found.pattern) continue;
    double worth = 0;
    for (const auto [kind, copies] : *found.pattern) worth += prices[kind] * copies;
    if (worth > 1 + kNegligible / 2 && lp_.add(*found.pattern)) added = true;
  }

  bound_ = std::clamp(divide_up(total, ceiling), bound_, bins_ + 1);
  if (const double bound = static_cast<double>(total) / static_cast<double>(ceiling);
      bound > fractional_bound_) {
    fractional_bound_ = bound;
    for (const int kind : in_stock_) {
      const double price = static_cast<double>(weights[kind]) / static_cast<double>(ceiling);
      best_prices_[kind] = std::min<double>(price, PatternLp::kPenalty);
    }
  }
  return added;
}

bool Relaxation::improve() {
  constexpr int kPatience = 200;
  constexpr std::uint64_t kQuickEffort = 4000;
  if (bound_ > bins_ || !lp_.solve()) return false;
  const double bins = lp_.bins();
  rounds_without_gain_ = bins < least_bins_ - kNegligible ? 0 : rounds_without_gain_ + 1;
  least_bins_ = std::min(least_bins_, bins);
  if (rounds_without_gain_ > kPatience) return false;

  // The last rounds gain little. They are skipped once most of the room below the bound has been won.
  const double room = static_cast<double>(bound_) - fractional_bound_;
  if (bins <= fractional_bound_ + room / 4 + 1e-6) return false;

  const std::vector<double> prices = lp_.prices();
  if (price(prices, 0.8, kQuickEffort)) return true;
  if (bound_ > bins_) return false;
  if (price(prices, 0, kQuickEffort)) return true;
  // A higher bound is in sight, which is worth a fair part of the work done so far.
  const bool promising = bins > static_cast<double>(bound_) + 1e-6 && bound_ <= bins_;
  return promising && price(prices, 0, 16 * kQuickEffort + budget_.nodes() / in_stock_.size());
}

std::vector<PatternLp::Use> Relaxation::uses() const {
  std::vector<PatternLp::Use> uses = lp_.uses();
  std::erase_if(uses, [&](const PatternLp::Use& use) { return !usable(use.pattern); });
  return uses;
}

std::optional<Pattern> Relaxation::any_pattern() {
  if (!knapsack_.weigh(std::vector<std::int64_t>(stock_.sizes.size()), most_slack_)) return std::nullopt;
  return heaviest(in_stock_.front(), -1, std::numeric_limits<std::uint64_t>::max()).pattern;
}

}  // namespace gadgetry::bin_packing
