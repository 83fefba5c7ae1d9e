#pragma once

#include <gadgetry/problems/x3c.hpp>

#include <array>
#include <cstddef>
#include <span>
#include <vector>

/// What X3C and 4-Partition have in common: choose options, any number of times each, so that every item is
/// used exactly as often as it demands. An element is an item of demand 1; a size demands its number of
/// copies.
namespace gadgetry::exact_cover {

/// Items, never decreasing, in the first `width` places.
using Option = std::array<int, 4>;

struct System {
  int width = 0;
  std::vector<int> demands;
  std::vector<Option> options;  ///< None holds an item more often than it demands.

  int item_count() const { return static_cast<int>(demands.size()); }
  int option_count() const { return static_cast<int>(options.size()); }
  std::span<const int> items_of(int option) const {
    return {options[option].data(), static_cast<std::size_t>(width)};
  }
};

/// Option j is set j.
System system_of(const X3C& instance);

/// An upper estimate of what a search allocates for each option, apart from its stack and caches.
constexpr std::size_t bytes_per_option(unsigned threads) { return 128 + 64 * std::size_t{threads}; }

}  // namespace gadgetry::exact_cover
