#include <gadgetry/formats/codecs/bin_packing.hpp>
#include <gadgetry/generators/bin_packing_families.hpp>
#include <gadgetry/reductions/copies.hpp>
#include <gadgetry/solvers/bin_packing/solver.hpp>
#include <gadgetry/workflows/problems/listers.hpp>
#include <gadgetry/workflows/shrink.hpp>

#include <cstdint>
#include <utility>
#include <vector>

namespace gadgetry {
namespace {

bool shrink_once(const AnyInstance& instance, const Offer& offer) {
  const auto& packing = instance.as<BinPacking>();
  for (std::size_t item = 0; item < packing.items().size(); ++item) {
    if (offer(BinPacking(without(packing.items(), item), packing.capacity(), packing.bins()))) return true;
    std::vector<std::int64_t> sizes = packing.items();
    if (--sizes[item] > 0 && offer(BinPacking(std::move(sizes), packing.capacity(), packing.bins())))
      return true;
  }
  return (packing.capacity() > 1 &&
          offer(BinPacking(packing.items(), packing.capacity() - 1, packing.bins()))) ||
         (packing.bins() > 0 && offer(BinPacking(packing.items(), packing.capacity(), *packing.bins() - 1)));
}

AnyInstance enlarge(const AnyInstance& instance, std::int64_t factor, const SizeLimit& /*limit*/) {
  const auto& packing = instance.as<BinPacking>();
  return BinPacking(multiplied(packing.items(), factor), (Checked{packing.capacity()} * factor).value(),
                    packing.bins());
}

void list_fitting(const AnyInstance& instance, const Decision& best, Budget& budget, const Take& take) {
  const auto& packing = instance.as<BinPacking>();
  list_packings(packing.items(), {packing.capacity(), packing.bins().value_or(best.score.value_or(0))},
                budget, take);
}

}  // namespace

ProblemEntry bin_packing_entry() {
  return {.question = "Do the items fit in so many bins? Without a number, what is the fewest?",
          .files = codecs::bin_packing(),
          .solve = solver(solve_bin_packing),
          .count = counter(count_packings),
          .generator = generation::bin_packing_generator(),
          .shrink = shrink_once,
          .enlarge = enlarge,
          .list = list_fitting,
          .listed_up_to = kOrderOfBins};
}

}  // namespace gadgetry
