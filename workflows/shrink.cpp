#include <gadgetry/workflows/shrink.hpp>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

namespace gadgetry {

AnyInstance shrink(AnyInstance failing, const Offer& still_fails) {
  const ProblemEntry& problem = entry_of(failing);
  for (;;) {
    std::optional<AnyInstance> taken;
    const Offer offer = [&](const AnyInstance& smaller) {
      if (still_fails(smaller)) taken = smaller;
      return taken.has_value();
    };
    if (!problem.shrink || !problem.shrink(failing, offer)) return failing;
    failing = *taken;
  }
}

bool offer_smaller_sizes(const std::vector<std::int64_t>& sizes, int items_per_bin,
                         const std::function<bool(std::vector<std::int64_t>)>& offer) {
  // Lowers the sizes, starting at `position`, until their sum has lost `at_least` and is a multiple of the
  // bins.
  const auto offer_lowered = [&](std::vector<std::int64_t> lowered, std::size_t position,
                                 std::int64_t at_least) {
    const std::int64_t bins = std::ssize(lowered) / items_per_bin;
    const std::int64_t sum = std::accumulate(lowered.begin(), lowered.end(), std::int64_t{0});
    std::int64_t excess = at_least + (sum - at_least) % bins;
    for (std::size_t i = 0; i < lowered.size(); ++i) {
      std::int64_t& size = lowered[(position + i) % lowered.size()];
      const std::int64_t taken = std::min(excess, size - 1);
      size -= taken;
      excess -= taken;
    }
    return excess == 0 && offer(std::move(lowered));
  };
  for (int first = 0; std::ssize(sizes) > items_per_bin && first + items_per_bin <= std::ssize(sizes);
       ++first) {
    std::vector<std::int64_t> fewer = sizes;
    fewer.erase(fewer.begin() + first, fewer.begin() + first + items_per_bin);
    if (offer_lowered(std::move(fewer), 0, 0)) return true;
  }
  for (std::size_t item = 0; item < sizes.size(); ++item) {
    for (std::int64_t loss = sizes[item] / 2; loss > 0; loss /= 2) {
      if (offer_lowered(sizes, item, loss)) return true;
    }
  }
  return false;
}

}  // namespace gadgetry
