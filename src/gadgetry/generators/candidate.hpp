#pragma once

#include <gadgetry/problems/instance.hpp>
#include <gadgetry/support/random.hpp>

#include <optional>

namespace gadgetry {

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

/// 0 .. count - 1 in random order.
inline std::vector<int> random_order(int count, Random& random) {
  std::vector<int> order(count);
  for (int i = 0; i < count; ++i) order[i] = i;
  random.shuffle(order);
  return order;
}

}  // namespace gadgetry
