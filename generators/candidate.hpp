#pragma once

#include <gadgetry/problems/instance.hpp>
#include <gadgetry/support/random.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace gadgetry::generation {

/// What a family is asked to draw. The output of a released family may never change.
struct Draw {
  int scale;
  bool plant;   ///< Hide a solution in it.
  bool unique;  ///< It will be kept only if it has no other solution.
};

/// An instance whose answer is not known yet, unless a solution was planted.
struct Candidate {
  Instance instance;
  std::optional<Solution> planted;
};

Candidate draw_planted_x3c(const Draw& draw, Random& random);
Candidate draw_regular_x3c(const Draw& draw, Random& random);
Candidate draw_matching_x3c(const Draw& draw, Random& random);

Candidate draw_planted_four_partition(const Draw& draw, Random& random);
Candidate draw_threshold_four_partition(const Draw& draw, Random& random);
Candidate draw_matching_four_partition(const Draw& draw, Random& random);

Candidate draw_planted_dominating_set(const Draw& draw, Random& random);

// The hard families with their parameter open, and its value at the threshold. See docs/generators.md.

Candidate draw_level_x3c(const Draw& draw, int set_count, bool matching, Random& random);
int threshold_sets(int scale, bool matching);

Candidate draw_ranged_four_partition(const Draw& draw, std::int64_t range, bool matching, Random& random);
std::int64_t threshold_range(std::int64_t bins, bool matching);

/// 0 .. count - 1 in random order.
inline std::vector<int> random_order(int count, Random& random) {
  std::vector<int> order(count);
  for (int i = 0; i < count; ++i) order[i] = i;
  random.shuffle(order);
  return order;
}

}  // namespace gadgetry::generation
