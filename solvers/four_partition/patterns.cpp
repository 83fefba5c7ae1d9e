// A full bin is a pair of small sizes and a pair of large ones. One heap yields pair sums going up and
// another going down, and they are matched like two sorted lists (the idea of Schroeppel and Shamir). For d
// sizes that takes about d^2 log d steps and d words besides the output, however large the sizes are.

#include <gadgetry/solvers/four_partition/patterns.hpp>

#include <algorithm>
#include <numeric>
#include <queue>
#include <utility>

namespace gadgetry {
namespace {

/// `outer` is the class nearer to the end that the stream starts from.
struct Pair {
  std::int64_t key;
  int outer;
  int inner;

  bool operator<(const Pair& other) const { return key != other.key ? key > other.key : outer > other.outer; }
};

/// All pairs of items by class, in increasing (direction 1) or decreasing (-1) order of their sum.
class PairStream {
 public:
  PairStream(const SizeClasses& classes, int direction) : classes_(classes), direction_(direction) {
    for (int outer = 0; outer < std::ssize(classes.sizes); ++outer) {
      push(outer, classes.items[outer].size() > 1 ? outer : outer + direction);
    }
  }

  bool empty() const { return heap_.empty(); }
  std::int64_t sum() const { return heap_.top().key * direction_; }

  Pair pop() {
    const Pair pair = heap_.top();
    heap_.pop();
    push(pair.outer, pair.inner + direction_);
    return pair;
  }

  void pop_equal_sums(std::vector<Pair>& pairs) {
    pairs.assign(1, pop());
    while (!empty() && heap_.top().key == pairs.front().key) pairs.push_back(pop());
  }

 private:
  void push(int outer, int inner) {
    if (inner < 0 || inner >= std::ssize(classes_.sizes)) return;
    heap_.push({(classes_.sizes[outer] + classes_.sizes[inner]) * direction_, outer, inner});
  }

  const SizeClasses& classes_;
  int direction_;
  std::priority_queue<Pair> heap_;
};

}  // namespace

SizeClasses group_by_size(const FourPartition& instance) {
  const std::vector<std::int64_t>& sizes = instance.items();
  std::vector<int> order(sizes.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return sizes[a] < sizes[b]; });
  SizeClasses classes{.bin_size = instance.bin_size()};
  for (const int item : order) {
    if (classes.sizes.empty() || classes.sizes.back() != sizes[item]) {
      classes.sizes.push_back(sizes[item]);
      classes.items.emplace_back();
    }
    classes.items.back().push_back(item);
  }
  return classes;
}

std::optional<std::vector<Pattern>> list_patterns(const SizeClasses& classes, std::size_t most,
                                                  Budget& budget) {
  Meter meter(budget);
  PairStream rising(classes, 1);
  PairStream falling(classes, -1);
  std::vector<Pair> lows;
  std::vector<Pair> highs;
  std::vector<Pattern> patterns;
  while (!rising.empty() && !falling.empty() && rising.sum() <= falling.sum()) {
    if (!meter.tick()) return std::nullopt;
    const std::int64_t wanted = classes.bin_size - falling.sum();
    if (rising.sum() != wanted) {
      (rising.sum() < wanted ? rising : falling).pop();
      continue;
    }
    rising.pop_equal_sums(lows);
    falling.pop_equal_sums(highs);
    for (const Pair& low : lows) {
      if (!meter.tick()) return std::nullopt;
      for (const Pair& high : highs) {
        if (high.inner < low.inner) break;  // Equal sums come with the inner class decreasing.
        const Pattern pattern{low.outer, low.inner, high.inner, high.outer};
        if (std::count(pattern.begin(), pattern.end(), low.inner) > std::ssize(classes.items[low.inner])) {
          continue;
        }
        if (patterns.size() == most) return std::nullopt;
        patterns.push_back(pattern);
      }
    }
  }
  return patterns;
}

std::optional<exact_cover::System> pattern_system(const SizeClasses& classes, std::size_t most,
                                                  Budget& budget) {
  std::optional<std::vector<Pattern>> patterns = list_patterns(classes, most, budget);
  if (!patterns) return std::nullopt;
  exact_cover::System system{.width = 4, .options = std::move(*patterns)};
  for (const std::vector<int>& items : classes.items) {
    system.demands.push_back(static_cast<int>(items.size()));
  }
  return system;
}

}  // namespace gadgetry
