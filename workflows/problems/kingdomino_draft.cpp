#include <gadgetry/formats/codecs/kingdomino_draft.hpp>
#include <gadgetry/scenes/scenes.hpp>
#include <gadgetry/solvers/kingdomino_draft/solver.hpp>
#include <gadgetry/workflows/catalog.hpp>

namespace gadgetry {
namespace {

Decision solve(const AnyInstance& draft, const SearchLimits& limits, const SizeLimit& /*size_limit*/) {
  const DraftResult result = solve_draft(draft.as<KingdominoDraft>(), limits);
  Decision decision{.at_least_tie = result.at_least_tie, .first_pick = result.first_pick};
  static_cast<Finding&>(decision) = result;
  return decision;
}

drawing::Scene scene(const AnyInstance& draft, const gadgets::Description* /*description*/,
                     const AnySolution* /*solution*/, const DrawOptions& options) {
  return scenes::draft_scene(draft.as<KingdominoDraft>(), options);
}

}  // namespace

ProblemEntry kingdomino_draft_entry() {
  return {.question = "If the players take the dominoes in turn, can the first force a win?",
          .files = codecs::kingdomino_draft(),
          .solve = solve,
          .scene = scene};
}

}  // namespace gadgetry
