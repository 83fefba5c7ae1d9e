// Written against release 1.0, with every header that its manual names. It must never need a change.

#include <gadgetry/formats/export.hpp>
#include <gadgetry/formats/read.hpp>
#include <gadgetry/formats/write.hpp>
#include <gadgetry/generators/generate.hpp>
#include <gadgetry/problems/instance.hpp>
#include <gadgetry/problems/kingdom.hpp>
#include <gadgetry/problems/two_dots_game.hpp>
#include <gadgetry/reductions/blueprint.hpp>
#include <gadgetry/reductions/frame_solver.hpp>
#include <gadgetry/reductions/inside_out.hpp>
#include <gadgetry/reductions/reduction.hpp>
#include <gadgetry/solvers/dominating_set_solver.hpp>
#include <gadgetry/solvers/draft_solver.hpp>
#include <gadgetry/solvers/four_partition_solver.hpp>
#include <gadgetry/solvers/kingdomino_solver.hpp>
#include <gadgetry/solvers/two_dots_solver.hpp>
#include <gadgetry/solvers/x3c_solver.hpp>
#include <gadgetry/workflows/campaign.hpp>
#include <gadgetry/workflows/draw.hpp>
#include <gadgetry/workflows/reproduce.hpp>
#include <gadgetry/workflows/round_trip.hpp>
#include <gadgetry/workflows/solve.hpp>

#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>
#include <variant>

using namespace gadgetry;

namespace {

void require(bool holds, const std::string& what) {
  if (holds) return;
  std::cerr << "no longer holds: " << what << '\n';
  std::exit(1);
}

// These stop compiling if a variant gains an alternative.
struct SolveAlone {
  Finding operator()(const X3C& sets) const { return solve_x3c(sets); }
  Finding operator()(const FourPartition& sizes) const { return solve_four_partition(sizes); }
  Finding operator()(const DominatingSet& graph) const { return solve_dominating_set(graph); }
  Finding operator()(const TwoDots& board) const { return solve_two_dots(board); }
  Finding operator()(const KingdominoDraft& draft) const { return solve_draft(draft); }
  Finding operator()(const Kingdomino& game) const {
    const auto by_frame = solve_by_frame(game);
    return by_frame ? *by_frame : solve_kingdomino(game);
  }
};

struct Length {
  std::size_t operator()(const Cover& cover) const { return cover.sets.size(); }
  std::size_t operator()(const Partition& partition) const { return partition.bins.size(); }
  std::size_t operator()(const VertexSet& chosen) const { return chosen.vertices.size(); }
  std::size_t operator()(const Play& play) const { return play.moves.size(); }
  std::size_t operator()(const Tiling& tiling) const { return tiling.placements.size(); }
};

void use(const Reduction& reduction) {
  const Generated source = generate({reduction.source, 2, 1, "planted"});
  const Reduced reduced = reduce(source.instance, {.variant = reduction.variant});
  require(problem_of(reduced.target) == reduction.target, "the target's problem");
  require(std::visit(SolveAlone{}, source.instance).answer == Answer::yes, "the source's own solver");
  require(std::visit(SolveAlone{}, reduced.target).answer == Answer::yes, "the target's own solver");

  const Solution lifted = lift(reduced, *source.solution);
  require(problem_of(lifted) == reduction.target && std::visit(Length{}, lifted) > 0, "lift");
  require(verify(source.instance, extract(reduced, lifted)).valid, "extract");
  require(verify(reduced.target, reduction.lift(reduced, *source.solution)).valid, "the table's own lift");
  require(reduction.reduce(source.instance, {}).target == reduced.target, "the table's own reduce");
  require(round_trip(reduced).agree == true, "round_trip");

  std::ostringstream file;
  write_reduced(file, Format::json, reduced);
  const Input saved("saved", file.str());
  require(verify(read_instance(saved), lifted).valid && read_reduced(saved)->record == reduced.record,
          "files");
  require(draw(reduced.target, &reduced, &lifted, {.format = PictureFormat::svg}).find("<svg") !=
              std::string::npos,
          "draw");
  require(encode_instance(source.instance).cnf.clause_count() > 0, "export");
}

}  // namespace

int main() {
  require(reductions().size() == 5 && families().size() == 7, "the tables");
  Campaign campaign{.cases = 10};
  for (const Reduction& reduction : reductions()) {
    use(reduction);
    campaign.reductions.push_back(&reduction);
  }
  std::uint64_t seeds = 0;
  const CampaignSummary summary =
      run_campaign(campaign, {}, [&](const CampaignCase& done) { seeds ^= done.recipe.seed; });
  require(summary.yes == 5 && summary.no == 5, "a campaign");

  const FourPartition parity({2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 4});
  const Blueprint blueprint = blueprint_of(parity, kPaperSizeFactor);
  const Kingdomino game = build_sequence(blueprint).game;
  require(game.domino_count() == domino_count_formula(blueprint.frame), "the size formula");
  require(verify(game, inside_out_tiling(blueprint).tiling.value()).valid, "the inside-out tiling");
  require(Kingdom(game).score() == 0 && count_solutions(parity).solutions == 0, "the rules");
  require(run_check(find_check("formulas")).agreement == Agreement::agrees, "reproduce");
  std::cout << "release 1.0 still works, with the seeds " << seeds << '\n';
}
