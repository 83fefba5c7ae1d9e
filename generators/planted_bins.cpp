#include <gadgetry/generators/generator.hpp>
#include <gadgetry/generators/planted_bins.hpp>

#include <algorithm>
#include <utility>

namespace gadgetry::generation {

void PlantedBins::cut(std::int64_t sum, int pieces, Random& random) {
  std::vector<int>& bin = bins.bins.emplace_back();
  for (int left = pieces; left > 0; --left) {
    const std::int64_t most = std::min(sum - (left - 1), 2 * sum / left);
    bin.push_back(static_cast<int>(sizes.size()));
    sum -= sizes.emplace_back(left == 1 ? sum : random.between<std::int64_t>(1, most));
  }
}

void PlantedBins::shift(int from, int to, std::int64_t largest, Random& random) {
  const auto amount = random.between<std::int64_t>(0, std::min(sizes[from] - 1, largest - sizes[to]));
  sizes[from] -= amount;
  sizes[to] += amount;
}

void PlantedBins::shuffle(Random& random) {
  const std::vector<int> place = random_order(static_cast<int>(sizes.size()), random);
  std::vector<std::int64_t> moved(sizes.size());
  for (std::vector<int>& bin : bins.bins) {
    for (int& item : bin) {
      moved[place[item]] = sizes[item];
      item = place[item];
    }
    std::ranges::sort(bin);
  }
  std::ranges::sort(bins.bins);
  sizes = std::move(moved);
}

}  // namespace gadgetry::generation
