#include <gadgetry/problems/kingdom.hpp>
#include <gadgetry/reproduce/checks.hpp>
#include <gadgetry/solvers/kingdomino/solver.hpp>
#include <gadgetry/support/names.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <map>

namespace gadgetry::reproduce {
namespace {

struct Entry {
  std::int64_t boards = 0;
  std::int64_t plays = 0;
  bool operator==(const Entry&) const = default;
};

struct Column {
  const char* name;
  const char* heading;
  Domino (*domino)(int index);
  std::array<Entry, 4> published;
};

constexpr int kRows = 4;
constexpr Column kOneColor{"one-color",
                           "(1*,1) (1,1) (1,1) ...",
                           [](int i) {
                             return Domino{{0, 0}, {i == 0 ? 1 : 0, 0}};
                           },
                           {{{2, 24}, {19, 752}, {253, 35448}, {3529, 2176064}}}};
constexpr Column kFourColors{"four-colors",
                             "(1*,1) (2*,2) (3*,3) (4*,4)",
                             [](int i) {
                               return Domino{{i, i}, {1, 0}};
                             },
                             {{{2, 24}, {13, 400}, {63, 4032}, {141, 18048}}}};
constexpr Column kEightColors{"eight-colors",
                              "(1*,2*) (3*,4*) (5*,6*) (7*,8*)",
                              [](int i) {
                                return Domino{{2 * i, 2 * i + 1}, {1, 1}};
                              },
                              {{{4, 24}, {52, 400}, {504, 4032}, {2256, 18048}}}};

std::string text_of(Entry entry) { return fmt::format("{} ({})", entry.boards, entry.plays); }

Kingdomino prefix(const Column& column, int dominoes, std::optional<int> box = {}) {
  std::vector<DominoRun> runs(dominoes);
  for (int i = 0; i < dominoes; ++i) runs[i].domino = column.domino(i);
  return {numbered_names(2 * kRows), runs, {.box = box}};
}

Entry recount(const Kingdomino& game, Trial& trial) {
  const Count count = count_best_plays(game, trial.limits());
  const std::int64_t plays = trial.number_of(count);
  return {*count.classes, plays};
}

std::vector<Entry> recount(const Column& column, Trial& trial) {
  trial.detail(column.heading);
  trial.detail(fmt::format("  dominoes {:>18} {:>28}", "paper", "recounted"));
  std::vector<Entry> entries;
  for (int row = 0; row < trial.size(); ++row) {
    const Kingdomino game = prefix(column, row + 1);
    entries.push_back(recount(game, trial));
    trial.detail(fmt::format("{:>10} {:>18} {:>28}", row + 1,
                             row < kRows ? text_of(column.published[row]) : "", text_of(entries.back())));
    trial.exhibit(fmt::format("{}-{}", column.name, row + 1), game);
  }
  return entries;
}

// A second opinion that shares nothing with the counter: the referee is asked about every placement.
void tally_plays(const Kingdomino& game, Kingdom kingdom, std::size_t played,
                 std::map<std::int64_t, std::int64_t>& by_score) {
  if (played == game.runs().size()) {
    ++by_score[kingdom.score()];
    return;
  }
  const Domino& domino = game.runs()[played].domino;
  const Bounds bounds = kingdom.bounds();
  for (int x = bounds.low.x - 2; x <= bounds.high.x + 2; ++x) {
    for (int y = bounds.low.y - 2; y <= bounds.high.y + 2; ++y) {
      for (const Cell step : kSteps) {
        const Placement placement{{x, y}, Cell{x, y} + step};
        if (kingdom.fault(domino, placement)) continue;
        Kingdom next = kingdom;
        next.place(domino, placement);
        tally_plays(game, std::move(next), played + 1, by_score);
      }
    }
  }
}

void run_last_columns(Trial& trial) {
  std::vector<std::string> last_entries;
  for (const Column& column : {kFourColors, kEightColors}) {
    const std::vector<Entry> entries = recount(column, trial);
    for (int row = 0; row < trial.size(); ++row) {
      trial.expect(entries[row] == column.published[row],
                   fmt::format("row {} of {} is {}", row + 1, column.heading, text_of(entries[row])));
    }
    last_entries.push_back(text_of(entries.back()));
  }
  trial.conclude(
      fmt::format("{} entries, both ways; the last are {}", 2 * trial.size(), joined(last_entries, " and ")),
      fmt::format("1 to {} dominoes", trial.size()));
  trial.control(recount(prefix(kFourColors, 2, 4), trial) != kFourColors.published[1],
                "a 4 x 4 box changes the counts");
}

void run_first_column(Trial& trial) {
  constexpr int kRefereeRows = 3;
  const std::vector<Entry> entries = recount(kOneColor, trial);
  std::vector<std::string> texts;
  for (int row = 0; row < trial.size(); ++row) {
    texts.push_back(text_of(entries[row]));
    if (row < kRows) {
      trial.expect((entries[row] == kOneColor.published[row]) == (row == 0),
                   fmt::format("row {} is {}, which is not the known difference", row + 1, texts.back()));
    }
    if (row >= kRefereeRows) continue;
    const Kingdomino game = prefix(kOneColor, row + 1);
    std::map<std::int64_t, std::int64_t> by_score;
    tally_plays(game, Kingdom(game), 0, by_score);
    const std::int64_t plays = by_score.rbegin()->second;
    trial.expect(plays == entries[row].plays,
                 fmt::format("the referee finds {} plays in row {}", plays, row + 1));
  }
  trial.note_known_difference();
  trial.conclude(joined(texts),
                 fmt::format("1 to {} dominoes; up to {} also by trying every placement on the referee",
                             trial.size(), std::min(trial.size(), kRefereeRows)));
  trial.control(recount(prefix(kOneColor, 2, 4), trial) != entries[1], "a 4 x 4 box changes the counts");
}

std::string published(const Column& column) {
  std::vector<std::string> texts;
  for (const Entry entry : column.published) texts.push_back(text_of(entry));
  return joined(texts);
}

}  // namespace

Check table_1() {
  return {
      .name = "table-1",
      .claim = fmt::format("Best boards (and best plays) for four colors, up to {}, and for eight, up to {}.",
                           text_of(kFourColors.published.back()), text_of(kEightColors.published.back())),
      .evidence = "exhaustive search",
      .size_meaning = "the most dominoes",
      .default_size = kRows,
      .least_size = 1,
      .greatest_size = kRows,
      .run = run_last_columns};
}

Check table_1_first_column() {
  return {.name = "table-1-first-column",
          .claim = fmt::format("Best boards (and best plays) for one color: {}.", published(kOneColor)),
          .evidence = "exhaustive search",
          .size_meaning = "the most dominoes",
          .default_size = 6,
          .least_size = 2,
          .greatest_size = 10,
          .run = run_first_column};
}

}  // namespace gadgetry::reproduce
