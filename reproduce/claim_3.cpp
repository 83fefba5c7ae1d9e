#include <gadgetry/reductions/kingdomino/inside_out.hpp>
#include <gadgetry/reproduce/checks.hpp>
#include <gadgetry/reproduce/sources.hpp>
#include <gadgetry/solvers/four_partition/solver.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

namespace gadgetry::reproduce {
namespace {

constexpr std::int64_t kLeastBinSize = 9;

// Tries the odd bin sizes in turn at the paper's factor, until the C no longer goes round the arms.
int refute_for(int bins, Trial& trial) {
  int refutations = 0;
  for (std::int64_t bin_size = kLeastBinSize;; bin_size += 2) {
    const FourPartition source = odd_source(bins, bin_size);
    const Reduced reduced = reduce(source, {.size_factor = kPaperSizeFactor});
    const auto& game = std::get<Kingdomino>(reduced.target);
    const InsideOut inside_out = inside_out_tiling(blueprint_of(reduced));
    if (!inside_out.tiling) return refutations;

    const std::string name = fmt::format("m{}-bin{}", bins, bin_size);
    const Verdict verdict = verify(game, *inside_out.tiling);
    trial.expect(verdict.valid, fmt::format("the referee rejects {}: {}", name, verdict.reason));
    trial.expect(!trial.is_yes(solve_four_partition(source, trial.limits())), name + " has a partition");
    trial.detail(fmt::format("{:>4} {:>10} {:>10} {:>8} {:>8} {:>11} of {}", bins, bin_size,
                             game.domino_count(), *game.target(), *verdict.score, inside_out.dominoes_needed,
                             inside_out.dominoes_available));
    trial.exhibit(name + "-source", source);
    trial.exhibit(name, game, *inside_out.tiling);
    ++refutations;
  }
}

void run(Trial& trial) {
  trial.detail("   m   bin size   dominoes   target    score   color 1 needed for the C");
  int refutations = 0;
  for (int bins = 3; bins <= trial.size(); ++bins) refutations += refute_for(bins, trial);
  trial.expect(refutations > 0, "the inside-out tiling fits no instance");
  trial.note_known_difference();

  const Reduced smallest = reduce(odd_source(3, kLeastBinSize), {.size_factor = kPaperSizeFactor});
  const auto& game = std::get<Kingdomino>(smallest.target);
  trial.conclude(
      fmt::format("with short arms, color 1 can go round the outside: {} reach their target at the "
                  "paper's factor, the smallest with {} dominoes and score {}; see 'repair'",
                  counted(refutations, "no-instance"), with_commas(game.domino_count()),
                  with_commas(*game.target())),
      fmt::format("m = 3 to {}, each odd bin size from {} until the tiling no longer fits", trial.size(),
                  kLeastBinSize));

  std::optional<Tiling> spoiled = inside_out_tiling(blueprint_of(smallest)).tiling;
  if (spoiled) std::swap(spoiled->placements.back()->first, spoiled->placements.back()->second);
  trial.control(spoiled && !verify(game, *spoiled).valid,
                "with its last domino turned round, the tiling is rejected");
}

}  // namespace

Check claim_3() {
  return {.name = "claim-3",
          .claim = "Color 1 lies inside the contour's cycle.",
          .evidence = "counterexamples, replayed by the referee",
          .size_meaning = "the most bins",
          .default_size = 5,
          .least_size = 3,
          .greatest_size = 12,
          .run = run};
}

}  // namespace gadgetry::reproduce
