#pragma once  // Internal: may change in any release.

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <utility>

namespace gadgetry::drawing {

/// The ends of what is drawn in each row, or in each column.
class Silhouette {
 public:
  void add(int line, double low, double high) {
    auto& [least, most] = ends_.try_emplace(line, low, high).first->second;
    least = std::min(least, low);
    most = std::max(most, high);
  }

  std::optional<std::pair<double, double>> over(double from, double to) const {
    std::optional<std::pair<double, double>> ends;
    for (auto line = ends_.lower_bound(static_cast<int>(std::floor(from)));
         line != ends_.end() && line->first < to; ++line) {
      const auto [low, high] = line->second;
      ends = ends ? std::pair{std::min(ends->first, low), std::max(ends->second, high)} : line->second;
    }
    return ends;
  }

 private:
  std::map<int, std::pair<double, double>> ends_;
};

}  // namespace gadgetry::drawing
