#pragma once  // Internal: may change in any release.

#include <gadgetry/drawing/scene.hpp>
#include <gadgetry/gadgets/description.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

namespace gadgetry::scenes {

/// Plays the dominoes in order, into a scene.
class Player {
 public:
  Player(const Kingdomino& game, const gadgets::Description& plan, drawing::Scene& scene)
      : game_(game), plan_(plan), scene_(scene), kingdom_(game) {
    scene.interaction.steps.push_back(
        {"Start",
         "Each domino must touch the tower or its own color; a region scores its cells times its crowns.",
         status()});
  }

  Kingdom& kingdom() { return kingdom_; }
  std::int64_t played() const { return played_; }

  std::string status() const {
    const std::int64_t score = kingdom_.score() + unlaid_score_;
    if (!game_.target()) return "score " + with_commas(score);
    return fmt::format("score {}{} {}", with_commas(score),
                       score > *game_.target() ? ", above the target of" : " of",
                       with_commas(*game_.target()));
  }

  /// Returns false, and marks the cells, if the referee rejects it.
  bool play(const std::optional<Placement>& placement) {
    const DominoRun& run = game_.runs()[run_];
    drawing::Panel& panel = scene_.panels.front();
    if (kingdom_.fault(run.domino, placement)) {
      if (placement && in_range(placement->first) && in_range(placement->second)) {
        panel.strokes.push_back({.cells = {placement->first, placement->second}, .rejected = true});
      }
      return false;
    }
    const gadgets::SequenceMap::Stretch& stretch = plan_.sequence.stretches[stretch_];
    auto& steps = scene_.interaction.steps;
    if (steps.size() == 1 || steps.back().title != stretch.title) {
      const bool named = stretch.gadget != drawing::kNoGadget;
      steps.push_back(
          {stretch.title, named ? plan_.gadgets[stretch.gadget].sentence : "", "", stretch.gadget});
    }
    if (placement) {
      const auto [colors, crowns] = run.domino;
      kingdom_.place(run.domino, *placement);
      panel.pieces.push_back(
          {.kind = drawing::Piece::Kind::domino,
           .repeats = run.count > kLongestRunAllMarked && copy_ > 0,
           .gadget = stretch.gadget,
           .step = static_cast<int>(steps.size()) - 1,
           .number = game_.domino_count() <= kLongestNumberedGame ? static_cast<int>(played_) + 1 : 0,
           .halves = {
               {{placement->first, colors[0], crowns[0]}, {placement->second, colors[1], crowns[1]}}}});
    } else {
      lose(run.domino, stretch);
      if (steps.back().sentence.empty()) {
        steps.back().sentence = fmt::format("Domino {} fits nowhere, so it is lost.", played_ + 1);
      }
    }
    skip(1);
    return true;
  }

  /// Passes over dominoes of a stack that are not laid. Each has two cells of colors with one crown.
  void elide(std::int64_t dominoes) {
    unlaid_score_ += 2 * dominoes;
    skip(dominoes);
  }

  void finish(const std::string& title_of_rest) {
    close_step();
    if (!lost_.entries.empty()) scene_.trays.push_back(std::move(lost_));
    drawing::Tray rest{title_of_rest};
    while (played_ < game_.domino_count()) {
      const gadgets::SequenceMap::Stretch& stretch = plan_.sequence.stretches[stretch_];
      const DominoRun run{game_.runs()[run_].domino, game_.runs()[run_].count - copy_};
      // An entry holds one item or one zipper.
      const bool joins = !plan_.sequence.items.empty() && !rest.entries.empty() &&
                         rest.entries.back().gadget == stretch.gadget && rest.entries.back().runs.size() < 3;
      if (!joins) rest.entries.push_back({{}, stretch.caption, stretch.gadget});
      rest.entries.back().runs.push_back(run);
      played_ += run.count;
      copy_ = 0;
      ++run_;
      find_stretch();
    }
    if (!rest.entries.empty()) scene_.trays.push_back(std::move(rest));
  }

 private:
  static constexpr std::int64_t kLongestRunAllMarked = 4;
  static constexpr std::int64_t kLongestNumberedGame = 60;

  // Equal dominoes share an entry if they are lost in a row, or belong to one gadget.
  void lose(const Domino& domino, const gadgets::SequenceMap::Stretch& stretch) {
    const bool named = stretch.gadget != drawing::kNoGadget;
    auto& entries = lost_.entries;
    if (!entries.empty() && entries.back().gadget == stretch.gadget &&
        entries.back().runs.front().domino == domino && (named || last_lost_ == played_ - 1)) {
      ++entries.back().runs.front().count;
    } else {
      entries.push_back(
          {{{domino}}, named ? stretch.caption : fmt::format("domino {}", played_ + 1), stretch.gadget});
    }
    last_lost_ = played_;
  }

  void skip(std::int64_t dominoes) {
    played_ += dominoes;
    for (copy_ += dominoes; run_ < game_.runs().size() && copy_ >= game_.runs()[run_].count; ++run_) {
      copy_ -= game_.runs()[run_].count;
    }
    if (played_ >= plan_.sequence.stretches[stretch_].end) close_step();
    find_stretch();
  }

  void find_stretch() {
    while (stretch_ + 1 < plan_.sequence.stretches.size() &&
           played_ >= plan_.sequence.stretches[stretch_].end)
      ++stretch_;
  }

  void close_step() {
    scene_.interaction.steps.back().status = status();
    scene_.interaction.steps.back().played = played_;
  }

  const Kingdomino& game_;
  const gadgets::Description& plan_;
  drawing::Scene& scene_;
  Kingdom kingdom_;
  drawing::Tray lost_{"Lost, for want of room"};
  std::int64_t last_lost_ = -1;
  std::int64_t unlaid_score_ = 0;
  std::int64_t played_ = 0;
  std::size_t run_ = 0;
  std::int64_t copy_ = 0;
  std::size_t stretch_ = 0;
};

}  // namespace gadgetry::scenes
