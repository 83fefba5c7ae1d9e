#include <gadgetry/solvers/bin_packing/bounds.hpp>

#include <algorithm>
#include <vector>

namespace gadgetry::bin_packing {
namespace {

/// Raises the threshold through the sizes up to half a bin. No bin may weigh more than `full`.
template <class Weigh>
std::int64_t best_threshold(const Stock& stock, Wide full, Weigh weigh) {
  std::vector<Wide> weights;
  Wide total = 0;
  for (int kind = 0; kind < stock.kinds(); ++kind) {
    total += weights.emplace_back(weigh(stock.sizes[kind]) * stock.counts[kind]);
  }
  Wide best = total;
  int large = 0;
  for (int small = stock.kinds() - 1; small >= 0 && stock.sizes[small] <= stock.capacity / 2; --small) {
    for (; stock.sizes[large] > stock.capacity - stock.sizes[small]; ++large) {
      total += full * stock.counts[large] - weights[large];
    }
    best = std::max(best, total);
    total -= weights[small];
  }
  // Past the last threshold, what remains is that items of more than half a bin need one each.
  for (; large < stock.kinds() && stock.sizes[large] > stock.capacity / 2; ++large) {
    total += full * stock.counts[large] - weights[large];
  }
  return divide_up(std::max(best, total), full);
}

}  // namespace

std::int64_t volume_bound(const Stock& stock) { return divide_up(stock.volume(), stock.capacity); }

std::int64_t threshold_bound(const Stock& stock) {
  return best_threshold(stock, stock.capacity, [](Wide size) { return size; });
}

std::int64_t rounding_bound(const Stock& stock, int steps) {
  return best_threshold(stock, Wide{steps} * (steps + 1), [&](Wide size) {
    const Wide parts = size * (steps + 1) / stock.capacity;
    const bool exact = parts * stock.capacity == size * (steps + 1);
    return parts * (exact ? steps : steps + 1);
  });
}

}  // namespace gadgetry::bin_packing
