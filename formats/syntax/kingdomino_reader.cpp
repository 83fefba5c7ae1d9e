#include <gadgetry/formats/syntax/problem_readers.hpp>
#include <gadgetry/support/checked.hpp>
#include <gadgetry/support/names.hpp>

#include <fmt/format.h>

namespace gadgetry::syntax {
namespace {

Color read_color(const Value& value, NameTable& colors) {
  if (value.name("a color").empty()) value.fail("a color has an empty name");
  return colors.intern(value.node().text);
}

int read_crowns(const Value& value) {
  const int crowns = value.small_whole("a number of crowns");
  if (crowns < 0) value.fail(fmt::format("a cell has {} crowns; they cannot be negative", crowns));
  return crowns;
}

DominoRun read_run(const Value& entry, NameTable& colors) {
  const Fields fields(entry, "a domino");
  fields.allow({"colors", "crowns", "count", "gadget"});
  DominoRun run;
  const auto names = fields.need("colors").list_of(2, "colors");
  run.domino.colors = {read_color(names[0], colors), read_color(names[1], colors)};
  if (const auto stated = fields.find("crowns")) {
    const auto crowns = stated->list_of(2, "crowns");
    run.domino.crowns = {read_crowns(crowns[0]), read_crowns(crowns[1])};
  }
  if (const auto count = fields.find("count")) {
    run.count = count->whole("count");
    if (run.count < 1) count->fail(fmt::format("count is {}; it must be positive", run.count));
  }
  return run;
}

std::vector<StartingCell> read_board(const Fields& owner, NameTable& colors) {
  std::vector<StartingCell> cells;
  const auto board = owner.find("board");
  if (!board) return cells;
  for (const Value& entry : board->list("the board")) {
    const Fields fields(entry, "a starting cell");
    fields.allow({"at", "color", "crowns"});
    const auto at = fields.need("at").list_of(2, "at");
    const auto crowns = fields.find("crowns");
    cells.push_back({{at[0].small_whole("x"), at[1].small_whole("y")},
                     read_color(fields.need("color"), colors),
                     crowns ? read_crowns(*crowns) : 0});
  }
  return cells;
}

std::optional<int> read_box(const Fields& fields) {
  const auto box = fields.find("box");
  return box ? std::optional(box->small_whole("the box")) : std::nullopt;
}

}  // namespace

Kingdomino read_kingdomino(const Fields& fields) {
  NameTable colors;
  std::vector<DominoRun> runs;
  for (const Value& entry : fields.need("dominoes").list("dominoes")) runs.push_back(read_run(entry, colors));
  KingdominoOptions options{.box = read_box(fields), .board = read_board(fields, colors)};
  if (const auto target = fields.find("target")) options.target = target->whole("the target");
  return {colors.names(), std::move(runs), std::move(options)};
}

KingdominoDraft read_draft(const Fields& fields, const SizeLimit& limit) {
  NameTable colors;
  std::vector<Domino> pool;
  for (const Value& entry : fields.need("pool").list("the pool")) {
    const DominoRun run = read_run(entry, colors);
    entry.input().at_line(entry.node().line, [&] {
      limit.check_names((Checked{std::ssize(pool)} + run.count).value(), "dominoes in the pool");
    });
    pool.insert(pool.end(), static_cast<std::size_t>(run.count), run.domino);
  }
  std::vector<std::vector<StartingCell>> boards;
  for (const Value& entry : fields.need("players").list("players")) {
    const Fields player(entry, "a player");
    player.allow({"board", "name"});
    boards.push_back(read_board(player, colors));
  }
  return {colors.names(), std::move(boards), std::move(pool), read_box(fields)};
}

}  // namespace gadgetry::syntax
