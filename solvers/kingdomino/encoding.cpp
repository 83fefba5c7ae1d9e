#include <gadgetry/solvers/kingdomino/deal.hpp>
#include <gadgetry/solvers/kingdomino/encoding.hpp>
#include <gadgetry/solvers/kingdomino/play_formula.hpp>
#include <gadgetry/support/errors.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace gadgetry {
namespace {

using namespace kingdom_search;

constexpr std::int64_t kMaxClauses = 50'000'000;
constexpr std::int64_t kMaxDominoes = 50'000'000;  // A decoded tiling has an entry for each.

void check_bounded(const Kingdomino& instance) {
  std::vector<std::string> missing;
  if (!instance.box()) missing.emplace_back("no box (add 'box: 5')");
  if (!instance.target()) missing.emplace_back("no target (add 'target: SCORE')");
  if (missing.empty()) return;
  throw InputError("a formula needs a bounded board and a score to reach, but this Kingdomino instance has " +
                   joined(missing, " and "));
}

// In floating point, since it only has to tell the large from the absurd.
double estimated_clauses(const Kingdomino& game) {
  constexpr double kToPlay = 100;  // For each cell and domino.
  constexpr double kToGrow = 12;   // For each cell, crowned cell and step.
  const double box = *game.box();
  std::vector<double> cells(game.color_names().size());
  std::vector<double> crowned(cells.size());
  const auto add = [&](Color color, int crowns, std::int64_t copies) {
    cells[color] += static_cast<double>(copies);
    if (crowns > 0) crowned[color] += static_cast<double>(copies);
  };
  for (const StartingCell& cell : game.board()) add(cell.color, cell.crowns, 1);
  for (const auto& [domino, count] : game.runs()) {
    for (const int half : {0, 1}) add(domino.colors[half], domino.crowns[half], count);
  }
  double per_cell = kToPlay * static_cast<double>(game.domino_count());
  for (std::size_t color = 0; color < cells.size(); ++color) {
    per_cell += kToGrow * crowned[color] * std::min(cells[color], box * box);
  }
  return per_cell * (2 * box - 1) * (2 * box - 1);
}

}  // namespace

Encoding<Tiling> encode_cnf(const Kingdomino& instance) {
  check_bounded(instance);
  const Kingdomino game = without_surplus(instance);
  if (instance.domino_count() > kMaxDominoes || estimated_clauses(game) > kMaxClauses) {
    throw TooLarge(fmt::format("the formula for {0} in a {1} x {1} box would have more than {2} clauses",
                               counted(instance.domino_count(), "domino", "dominoes"), *game.box(),
                               with_commas(kMaxClauses)));
  }
  Encoding<Tiling> encoding;
  Circuit circuit(encoding.cnf);
  PlayFormula plays = encode_plays(game, circuit);
  encode_target(game, plays, circuit);
  encoding.legend = {
      "variable 1 is true",
      "each domino has a variable for each placement that could be legal; with none true, it is lost",
      "the others define the board after each domino, the regions of the crowns, and the score",
  };
  encoding.decode = [instance, placements = std::move(plays.placements)](const Model& model) {
    Tiling tiling;
    for (const auto& choices : placements) {
      std::optional<Placement>& chosen = tiling.placements.emplace_back();
      for (const auto& [placement, variable] : choices) {
        if (model.at(variable)) chosen = placement;
      }
    }
    return with_surplus_lost(instance, tiling);
  };
  return encoding;
}

}  // namespace gadgetry
