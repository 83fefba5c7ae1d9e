// Many items with small sizes have too many full bins to list, and also a great many partitions. Here every
// bin always holds four items, and two bins at a time trade items so that their total error never grows.
// Trades that keep the error equal let it wander among the bins, until an excess meets a shortfall and they
// cancel.

#include <gadgetry/solvers/four_partition/rebalancing.hpp>

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <utility>

namespace gadgetry {

Rebalancing::Rebalancing(const FourPartition& instance)
    : sizes_(instance.items()), bins_(instance.bin_count()) {
  std::vector<int> order(sizes_.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return sizes_[a] < sizes_[b]; });
  const int count = instance.bin_count();
  for (int i = 0; i < count; ++i) {
    Bin& bin = bins_[i];
    bin.items = {order[i], order[2 * count - 1 - i], order[2 * count + i], order[4 * count - 1 - i]};
    bin.excess = -instance.bin_size();
    for (const int item : bin.items) bin.excess += sizes_[item];
    update_listing(i);
  }
}

bool Rebalancing::run(std::uint64_t steps, Budget& budget, const std::atomic<bool>* stop) {
  for (Meter meter(budget); !wrong_.empty() && steps > 0 && meter.tick() && (stop == nullptr || !*stop);
       --steps) {
    const int a = wrong_[random_.below(wrong_.size())];
    const int b = random_.one_in(2) ? wrong_[random_.below(wrong_.size())]
                                    : static_cast<int>(random_.below(bins_.size()));
    if (a == b) continue;
    rebalance(bins_[a], bins_[b]);
    update_listing(a);
    update_listing(b);
  }
  return wrong_.empty();
}

/// Makes the best trade of one item for one, or two for two. Together those reach every split of the eight.
void Rebalancing::rebalance(Bin& a, Bin& b) {
  const auto error_after = [&](std::int64_t gain) {
    return static_cast<std::uint64_t>(std::abs(a.excess + gain)) +
           static_cast<std::uint64_t>(std::abs(b.excess - gain));
  };
  std::uint64_t least = error_after(0);
  std::uint64_t ties = 0;
  std::array<int, 3> best{-1, -1, -1};
  const auto consider = [&](std::int64_t gain, std::array<int, 3> trade) {
    const std::uint64_t error = error_after(gain);
    if (error > least) return;
    ties = error < least ? 1 : ties + 1;
    least = error;
    if (ties == 1 || random_.one_in(ties)) best = trade;
  };
  for (int i = 0; i < 4; ++i) {
    for (int j = 0; j < 4; ++j) {
      const std::int64_t gain = sizes_[b.items[j]] - sizes_[a.items[i]];
      consider(gain, {i, j, -1});
      for (int k = j + 1; i > 0 && k < 4; ++k) {
        consider(gain + (sizes_[b.items[k]] - sizes_[a.items[0]]), {i, j, k});
      }
    }
  }

  const auto swap = [&](int& mine, int& theirs) {
    a.excess += sizes_[theirs] - sizes_[mine];
    b.excess -= sizes_[theirs] - sizes_[mine];
    std::swap(mine, theirs);
  };
  const auto [i, j, k] = best;
  if (i >= 0) swap(a.items[i], b.items[j]);
  if (k >= 0) swap(a.items[0], b.items[k]);
}

void Rebalancing::update_listing(int bin) {
  int& place = bins_[bin].place;
  if (bins_[bin].excess != 0 && place < 0) {
    place = static_cast<int>(wrong_.size());
    wrong_.push_back(bin);
  } else if (bins_[bin].excess == 0 && place >= 0) {
    wrong_[place] = wrong_.back();
    bins_[wrong_.back()].place = place;
    wrong_.pop_back();
    place = -1;
  }
}

Partition Rebalancing::partition() const {
  Partition partition;
  for (const Bin& bin : bins_) partition.bins.emplace_back(bin.items.begin(), bin.items.end());
  return partition;
}

}  // namespace gadgetry
