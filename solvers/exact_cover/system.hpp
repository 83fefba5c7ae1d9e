#pragma once  // Internal: may change in any release.

#include <gadgetry/problems/exact_cover.hpp>
#include <gadgetry/problems/x3c.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <type_traits>
#include <vector>

/// What exact cover, X3C, 3-Partition and 4-Partition have in common: choose options, any number of times
/// each, so that every primary item is used exactly as often as it demands, and no secondary item twice. An
/// element is an item of demand 1; a size demands its number of copies.
namespace gadgetry::exact_cover {

class System {
 public:
  /// The last `secondary_count` items are secondary, and demand 1.
  explicit System(std::vector<int> demands, int secondary_count = 0);

  /// The option must hold a primary item, and no item more often than it demands.
  void add_option(std::span<const int> items);

  const std::vector<int>& demands() const { return demands_; }
  int item_count() const { return static_cast<int>(demands_.size()); }
  int primary_count() const { return primary_count_; }
  bool is_primary(int item) const { return item < primary_count_; }
  int option_count() const { return static_cast<int>(starts_.size() - 1); }

  /// Never decreasing, so the primary items come first.
  std::span<const int> items_of(int option) const {
    return {entries_.data() + starts_[option], entries_.data() + starts_[option + 1]};
  }
  template <int kWidth>
  auto items_of(int option) const {
    if constexpr (kWidth == 0) {
      return items_of(option);
    } else {
      return std::span<const int, kWidth>(entries_.data() + std::size_t{kWidth} * option, kWidth);
    }
  }
  std::span<const int> primary_items_of(int option) const {
    std::span<const int> items = items_of(option);
    while (!is_primary(items.back())) items = items.first(items.size() - 1);
    return items;
  }

  /// The sum of the sizes of the options.
  std::size_t entry_count() const { return entries_.size(); }

  /// The size of the largest option.
  int widest() const { return widest_; }

  /// The size of every option, or 0 if they differ.
  int common_width() const { return is_uniform_ ? widest_ : 0; }

 private:
  std::vector<int> demands_;
  int primary_count_;
  std::vector<int> entries_;
  std::vector<std::size_t> starts_{0};
  int widest_ = 0;
  bool is_uniform_ = true;
};

/// Lets an inner loop be unrolled. Calls `work` with the size of every option as a compile-time constant, or
/// with 0 if the sizes differ or are unusual.
template <class Work>
void with_width(const System& system, Work&& work) {
  switch (system.common_width()) {
    case 3: return work(std::integral_constant<int, 3>{});
    case 4: return work(std::integral_constant<int, 4>{});
    case 5: return work(std::integral_constant<int, 5>{});
    case 6: return work(std::integral_constant<int, 6>{});
    default: return work(std::integral_constant<int, 0>{});
  }
}

/// Items and options keep their numbers.
System system_of(const X3C& instance);
System system_of(const ExactCover& instance);

/// An upper estimate of what a search allocates for each option of up to four items, apart from its stack and
/// caches. With no threads, it is what setting up takes.
constexpr std::size_t bytes_per_option(unsigned threads) { return 128 + 64 * std::size_t{threads}; }

/// The same for a whole system, with options of any size.
inline std::size_t bytes_to_search(const System& system, unsigned threads) {
  return std::max<std::size_t>(system.option_count(), system.entry_count() / 4) * bytes_per_option(threads);
}

}  // namespace gadgetry::exact_cover
