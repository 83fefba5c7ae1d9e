#include <gadgetry/solvers/exact_cover/incidence.hpp>

#include <algorithm>
#include <numeric>

namespace gadgetry::exact_cover {

Incidence::Incidence(const System& system, Budget& budget) : system_(system) {
  for (const int demand : system.demands()) {
    has_copies_ = has_copies_ || demand > 1;
    levels_ = std::max(levels_, std::min(demand, system.widest()));
  }
  const auto for_each_entry = [&](auto&& visit) {
    for (int option = 0; option < system.option_count() && may_go_on(option, budget); ++option) {
      const auto items = system.items_of(option);
      for (std::size_t slot = 0, times = 0; slot < items.size(); ++slot) {
        times = slot > 0 && items[slot] == items[slot - 1] ? times + 1 : 0;
        visit(static_cast<std::size_t>(items[slot]) * levels_ + times, option);
      }
    }
  };

  const std::size_t lists = system.demands().size() * levels_;
  std::vector<int> last_word(lists, -1);
  starts_.assign(lists + 1, 0);
  for_each_entry([&](std::size_t list, int option) {
    if (last_word[list] != option / 64) ++starts_[list + 1];
    last_word[list] = option / 64;
  });
  if (budget.exhausted()) return;
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());

  words_.resize(starts_.back());
  std::vector<std::size_t> ends = starts_;
  for_each_entry([&](std::size_t list, int option) {
    if (ends[list] == starts_[list] || words_[ends[list] - 1].index != option / 64) {
      words_[ends[list]++] = {0, option / 64};
    }
    words_[ends[list] - 1].bits |= std::uint64_t{1} << (option % 64);
  });
}

}  // namespace gadgetry::exact_cover
