// The lemma is proved for every length in docs/stack-lemma.md. This searches for a counterexample all the
// same. One of the dominoes serves as the root, and the two colors may be swapped.

#include <gadgetry/support/parallel.hpp>
#include <gadgetry/workflows/reproduce/checks.hpp>
#include <gadgetry/workflows/reproduce/stacks.hpp>

#include <fmt/core.h>

namespace gadgetry::reproduce {
namespace {

constexpr int kLooseCells = 3;

std::optional<Sketch> find_shape(int dominoes, std::array<int, 2> loose, int max_span, Trial& trial) {
  const Placement root{{0, 0}, {1, 0}};
  const StackSearch search{{{{root.first}, {root.second}}}, dominoes - 1, loose, std::nullopt, max_span};
  std::optional<Sketch> found;
  for_each_stack(search, trial, [&](const Stack& stack) {
    found = sketch_of(search, stack);
    (*found)[root.first] = 'a';
    (*found)[root.second] = 'b';
    return false;
  });
  return found;
}

void run(Trial& trial) {
  std::vector<std::array<int, 2>> splits;
  for (int first = kLooseCells; first >= 0; --first) {
    for (int second = 0; second <= first && first + second <= kLooseCells; ++second)
      splits.push_back({first, second});
  }
  for (int dominoes = 1; dominoes <= trial.size(); ++dominoes) {
    std::vector<std::optional<Sketch>> too_small(splits.size());
    parallel_for(splits.size(), trial.threads(),
                 [&](std::size_t i) { too_small[i] = find_shape(dominoes, splits[i], dominoes + 1, trial); });
    for (const std::optional<Sketch>& shape : too_small) {
      trial.expect(!shape, fmt::format("{} dominoes fit in width + height {}", dominoes, dominoes + 1));
      if (shape) trial.draw("A counterexample:", *shape);
    }
    trial.expect(find_shape(dominoes, {}, dominoes + 2, trial).has_value(),
                 "the search misses the straight stack");
  }
  trial.conclude(
      "no counterexample, and the straight stack meets the bound; docs/stack-lemma.md proves it for every N",
      fmt::format("N = 1 to {}, in the open plane, with the loose cells of any colors", trial.size()));

  constexpr int kFewestToFold = 8;
  const std::optional<Sketch> folded =
      find_shape(kFewestToFold, {kLooseCells + 1, 0}, kFewestToFold + 1, trial);
  trial.control(folded.has_value(),
                fmt::format("with a fourth loose cell, {} dominoes fold into width + height {}",
                            kFewestToFold, kFewestToFold + 1));
  if (!folded) return;
  trial.draw("The control (a and b are the dominoes, capitals the loose cells):", *folded);
}

}  // namespace

Check stack_lemma() {
  return {
      "stack-lemma",
      "(Ours.) N dominoes of the same two colors and at most three loose cells, each color connected, span "
      "width + height >= N + 2.",
      "proof, and exhaustive search",
      "the most dominoes",
      9,
      1,
      16,
      run};
}

}  // namespace gadgetry::reproduce
