// Searched together, independent parts multiply their costs: a part with no solution is refuted again under
// every solution of the others. Searched apart, they add.

#include <gadgetry/solvers/exact_cover/parts.hpp>
#include <gadgetry/solvers/exact_cover/state.hpp>

#include <boost/pending/disjoint_sets.hpp>

#include <algorithm>

namespace gadgetry::exact_cover {
namespace {

void take_forced(State& state, Budget& budget) {
  for (Meter meter(budget); !state.solved() && meter.tick();) {
    const int item = state.tightest_item();
    if (state.degree(item) != 1) return;
    int only = 0;
    state.for_each_holder(item, [&](int option) { only = option; });
    state.take(only);
  }
}

}  // namespace

Parts split(const System& system, Budget& budget) {
  const Incidence incidence(system);
  State state(incidence);
  take_forced(state, budget);
  if (!state.solved() && state.degree(state.tightest_item()) == 0) {
    return {.parts = {{.system = {.width = system.width, .demands = {1}}}}};
  }

  boost::disjoint_sets_with_storage<> linked(system.demands.size());
  state.for_each_live([&](int option) {
    for (const int item : system.items_of(option)) linked.union_set(item, system.options[option][0]);
  });

  Parts result{.forced = state.taken()};
  std::vector<int> part_of(system.demands.size(), -1);
  std::vector<int> place(system.demands.size());
  for (int item = 0; item < system.item_count(); ++item) {
    if (state.needs()[item] == 0) continue;
    int& part = part_of[linked.find_set(item)];
    if (part < 0) {
      part = static_cast<int>(result.parts.size());
      result.parts.push_back({.system = {.width = system.width}});
    }
    place[item] = result.parts[part].system.item_count();
    result.parts[part].system.demands.push_back(state.needs()[item]);
  }
  state.for_each_live([&](int option) {
    Option items = system.options[option];
    Part& part = result.parts[part_of[linked.find_set(items[0])]];
    for (int slot = 0; slot < system.width; ++slot) items[slot] = place[items[slot]];
    part.system.options.push_back(items);
    part.original.push_back(option);
  });
  std::stable_sort(result.parts.begin(), result.parts.end(),
                   [](const Part& a, const Part& b) { return a.original.size() < b.original.size(); });
  return result;
}

}  // namespace gadgetry::exact_cover
