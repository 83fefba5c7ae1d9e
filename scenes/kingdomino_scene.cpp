#include <gadgetry/scenes/player.hpp>
#include <gadgetry/support/errors.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace gadgetry::labeling {
namespace {

using namespace drawing;

constexpr std::int64_t kShortArmCells = 400;  // Gives arms that are long enough to get a break.

Panel starting_panel(const std::vector<StartingCell>& board, const DrawOptions& options) {
  Panel panel{.pieces = {{.kind = Piece::Kind::tower}}, .breakable = !options.full};
  for (const auto& [at, color, crowns] : board) {
    panel.pieces.push_back({.kind = Piece::Kind::single_cell, .halves = {{{at, color, crowns}}}});
  }
  return panel;
}

void check_size(std::int64_t dominoes, std::string_view remedy) {
  if (dominoes <= kMostPiecesInScene) return;
  throw TooLarge(fmt::format("{} would be laid, and no picture holds more than {}; {}",
                             counted(dominoes, "domino", "dominoes"), with_commas(kMostPiecesInScene),
                             remedy));
}

// The arms are laid short and their break makes up the rest, so the size of the items costs nothing.
void play_frame(const gadgets::Frame& frame, bool full, Player& player, Panel& panel) {
  const gadgets::Frame laid{frame.bins, full ? frame.bin_cells : std::min(frame.bin_cells, kShortArmCells)};
  check_size(domino_count_formula(laid) - laid.bins * laid.bin_cells / 2,
             full ? "leave out --full" : "use a smaller --scale");
  gadgets::Layout layout;
  lay_frame(laid, layout);
  const Tiling tiling = std::move(layout).finish();
  const std::int64_t anchors_start = std::ssize(tiling.placements) - 2 * std::int64_t{frame.bins};
  const std::int64_t arms_start = anchors_start - (frame.bins + 1) * laid.arm_length();
  panel.elision = {static_cast<int>(-gadgets::Layout::kUsualTower.y - laid.arm_length() / 2),
                   frame.arm_length() - laid.arm_length()};
  for (std::int64_t i = 0; i < std::ssize(tiling.placements); ++i) {
    const bool ends_arm =
        i >= arms_start && i < anchors_start && (i + 1 - arms_start) % laid.arm_length() == 0;
    if (ends_arm) player.elide(panel.elision.rows);
    player.play(tiling.placements[i]);
  }
}

void play_tiling(const Kingdomino& game, const Tiling& tiling, const DrawOptions& options, Player& player,
                 Scene& scene) {
  const std::int64_t listed = std::min(game.domino_count(), std::ssize(tiling.placements));
  const std::int64_t wanted = std::min(listed, options.step.value_or(listed));
  check_size(wanted, "pick an earlier position with --step, or leave out the solution");
  scene.panels.front().pieces.reserve(static_cast<std::size_t>(wanted) + game.board().size() + 1);
  while (player.played() < wanted && player.play(tiling.placements[player.played()])) {
  }
  if (options.step.value_or(0) > player.played()) {
    throw InputError(fmt::format("there is no step {}: the tiling has {}", *options.step,
                                 counted(player.played(), "legal domino", "legal dominoes")));
  }
  scene.notes.push_back(
      fmt::format("After {}: {}.", counted(player.played(), "domino", "dominoes"), player.status()));
  if (const Verdict verdict = verify(game, tiling); !verdict.valid) {
    scene.notes.push_back(fmt::format("The tiling is rejected: {}.", verdict.reason));
  }
}

BinPuzzle puzzle_of(const SequencePlan& plan, std::vector<int> bin_of) {
  const auto& [frame, item_cells] = *plan.blueprint;
  BinPuzzle puzzle{.bin_size = frame.bin_cells / plan.size_factor, .bin_of = std::move(bin_of)};
  for (const std::int64_t cells : item_cells) puzzle.sizes.push_back(cells / plan.size_factor);
  for (int bin = 0; bin < frame.bins; ++bin) puzzle.zippers.push_back(GadgetNumbers{frame.bins}.zipper(bin));
  return puzzle;
}

}  // namespace

Scene kingdomino_scene(const Kingdomino& game, const Reduced* reduced, const Tiling* tiling,
                       const DrawOptions& options) {
  const SequencePlan plan = plan_of(game, reduced, options.labels);
  Scene scene{.title = title_of(game),
              .swatches = plan.swatches,
              .gadgets = plan.gadgets,
              .panels = {starting_panel(game.board(), options)},
              .legend = plan.legend};
  Player player(game, plan, scene);
  if (tiling != nullptr) {
    play_tiling(game, *tiling, options, player, scene);
  } else if (plan.blueprint && !options.step) {
    play_frame(plan.blueprint->frame, options.full, player, scene.panels.front());
    scene.notes.push_back(fmt::format("The frame alone: {}. Each bin has room for a total size of {}.",
                                      player.status(),
                                      with_commas(plan.blueprint->frame.bin_cells / plan.size_factor)));
  }
  player.finish("To place, in this order");
  scene.interaction.first_step = std::ssize(scene.interaction.steps) - 1;

  if (plan.blueprint) {
    std::vector<int> bin_of = label_frame(plan, player.kingdom(), scene);
    if (reduced != nullptr) scene.interaction.bins = puzzle_of(plan, std::move(bin_of));
    if (!plan.blueprint->has_long_arms() || !plan.blueprint->has_long_items()) {
      scene.notes.emplace_back(
          "The size factor is too small for the proof, so a tiling may reach the target without a "
          "partition.");
    }
  } else {
    label_gadgets(scene);
  }
  return scene;
}

Scene draft_scene(const KingdominoDraft& draft, const DrawOptions& options) {
  Scene scene{.title = title_of(draft), .swatches = swatches_for(draft.color_names(), Glyph::square)};
  scene.legend = legend_of_marks(draft.color_names(), scene.swatches);
  for (const auto& board : draft.boards()) {
    scene.panels.push_back(starting_panel(board, options));
    scene.panels.back().title = fmt::format("player {}", scene.panels.size());
  }
  Tray pool{"The pool"};
  for (const Domino& domino : draft.pool()) pool.entries.push_back({{{domino}}});
  if (!pool.entries.empty()) scene.trays.push_back(std::move(pool));
  return scene;
}

}  // namespace gadgetry::labeling
