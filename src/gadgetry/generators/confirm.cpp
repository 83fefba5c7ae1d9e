#include <gadgetry/generators/confirm.hpp>
#include <gadgetry/solvers/dominating_set_solver.hpp>
#include <gadgetry/solvers/four_partition_solver.hpp>
#include <gadgetry/solvers/x3c_solver.hpp>

namespace gadgetry {

Finding decide(const Instance& instance, Budget& budget) {
  Finding finding;
  if (const auto* x3c = std::get_if<X3C>(&instance)) {
    finding = solve_x3c(*x3c, budget.remaining());
  } else if (const auto* items = std::get_if<FourPartition>(&instance)) {
    finding = solve_four_partition(*items, budget.remaining());
  } else {
    finding = solve_dominating_set(std::get<DominatingSet>(instance), budget.remaining());
  }
  if (budget.spend(finding.nodes) && finding.answer == Answer::unknown) budget.run_out_of_memory();
  return finding;
}

bool has_one_solution(const Instance& instance, Budget& budget) {
  Count count;
  if (const auto* x3c = std::get_if<X3C>(&instance)) {
    count = count_covers(*x3c, budget.remaining());
  } else if (const auto* items = std::get_if<FourPartition>(&instance)) {
    count = count_partitions(*items, budget.remaining());
  } else {
    count = count_dominating_sets(std::get<DominatingSet>(instance), budget.remaining());
  }
  if (budget.spend(count.nodes) && !count.solutions) budget.run_out_of_memory();
  return count.solutions == 1;
}

}  // namespace gadgetry
