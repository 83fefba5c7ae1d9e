#include <gadgetry/formats/syntax/dot_row.hpp>
#include <gadgetry/formats/write.hpp>

#include <algorithm>

namespace gadgetry {
namespace {

using Inline = Emitter::Inline;

template <class Positions>
Inline named(const Emitter& out, const std::vector<std::string>& names, const Positions& positions) {
  std::vector<Inline> entries;
  for (const int position : positions) entries.push_back(out.name(names[position]));
  return Emitter::list(entries);
}

template <class Group>
void emit_groups(Emitter& out, const char* names_key, const std::vector<std::string>& names,
                 const char* groups_key, const std::vector<Group>& groups) {
  std::vector<Inline> all;
  all.reserve(names.size());
  for (const std::string& name : names) all.push_back(out.name(name));
  out.field(names_key, Emitter::list(all));
  out.begin_list(groups_key);
  for (const Group& group : groups) out.entry(named(out, names, group));
  out.end();
}

void emit(Emitter& out, const X3C& x3c) { emit_groups(out, "universe", x3c.universe(), "sets", x3c.sets()); }

void emit(Emitter& out, const FourPartition& instance) {
  std::vector<Inline> sizes;
  for (const std::int64_t size : instance.items()) sizes.push_back(Emitter::number(size));
  out.field("items", Emitter::list(sizes));
  out.field("bin_size", Emitter::number(instance.bin_size()));
}

void emit(Emitter& out, const DominatingSet& graph) {
  emit_groups(out, "vertices", graph.vertices(), "edges", graph.edges());
  out.field("size", Emitter::number(graph.size()));
}

bool is_one_character(const std::string& name) {
  if (utf8_length(name) != name.size()) return false;
  const char32_t code = code_point(name);
  return code != ' ' && code != 0xa0 && !is_control(code) && !syntax::is_attached(code);
}

void emit(Emitter& out, const TwoDots& board) {
  // Indexed by color + 2, so that empty cells and blanks need no case of their own.
  std::vector<std::string> symbols{".", "#"};
  symbols.insert(symbols.end(), board.color_names().begin(), board.color_names().end());
  const bool compact = std::all_of(symbols.begin(), symbols.end(), is_one_character);
  if (!compact) {
    for (std::string& symbol : symbols) symbol = out.name(symbol).text;
  }
  out.begin_list("board");
  for (int y = std::max(board.height(), std::min(board.width(), 1)) - 1; y >= 0; --y) {
    std::string row;
    for (const auto& column : board.columns()) {
      if (!compact && !row.empty()) row += ", ";
      row += symbols[(y < std::ssize(column) ? column[y] : BoardBuilder::kEmpty) - BoardBuilder::kEmpty];
    }
    out.entry(compact ? Emitter::quoted(row).text : "[" + row + "]");
  }
  out.end();
  std::vector<std::pair<std::string, Inline>> goals;
  for (const auto& [color, count] : board.goals()) {
    goals.emplace_back(board.color_names()[color], Emitter::number(count));
  }
  out.field("goals", out.map(goals));
  out.field("moves", board.moves() ? Emitter::number(*board.moves()) : out.text("unlimited"));
}

Inline domino_entry(const Emitter& out, const std::vector<std::string>& names, const DominoRun& run,
                    const std::string& label = {}) {
  const auto [first, second] = run.domino.crowns;
  std::vector<std::pair<std::string, Inline>> fields{{"colors", named(out, names, run.domino.colors)}};
  if (first != 0 || second != 0) {
    fields.emplace_back("crowns", Emitter::list({Emitter::number(first), Emitter::number(second)}));
  }
  if (run.count != 1) fields.emplace_back("count", Emitter::number(run.count));
  if (!label.empty()) fields.emplace_back("gadget", out.text(label));
  return out.map(fields);
}

Inline cell_entry(const Emitter& out, const std::vector<std::string>& names, const StartingCell& cell) {
  return out.map({{"at", {to_string(cell.at)}},
                  {"color", out.name(names[cell.color])},
                  {"crowns", Emitter::number(cell.crowns)}});
}

void emit(Emitter& out, const Kingdomino& game, const std::vector<std::string>& labels = {}) {
  out.begin_list("dominoes");
  for (std::size_t i = 0; i < game.runs().size(); ++i) {
    out.entry(domino_entry(out, game.color_names(), game.runs()[i], i < labels.size() ? labels[i] : ""));
  }
  out.end();
  if (game.target()) out.field("target", Emitter::number(*game.target()));
  if (game.box()) out.field("box", Emitter::number(*game.box()));
  if (game.board().empty()) return;
  out.begin_list("board");
  for (const StartingCell& cell : game.board()) out.entry(cell_entry(out, game.color_names(), cell));
  out.end();
}

void emit(Emitter& out, const KingdominoDraft& draft) {
  out.begin_list("players");
  for (const auto& board : draft.boards()) {
    std::vector<Inline> cells;
    for (const StartingCell& cell : board) cells.push_back(cell_entry(out, draft.color_names(), cell));
    out.entry(out.map({{"board", Emitter::list(cells)}}));
  }
  out.end();
  out.begin_list("pool");
  for (const Domino& domino : draft.pool()) out.entry(domino_entry(out, draft.color_names(), {domino}));
  out.end();
  if (draft.box()) out.field("box", Emitter::number(*draft.box()));
}

void emit_origin(Emitter& out, const std::optional<Origin>& origin) {
  if (!origin) return;
  out.field("family", out.text(origin->family));
  out.field("scale", Emitter::number(origin->scale));
  out.field("seed", {std::to_string(origin->seed)});
  out.field("answer", out.text(to_string(origin->answer)));
  if (origin->unique) out.field("unique", Emitter::boolean(true));
}

}  // namespace

void emit_header(Emitter& out, Problem problem) {
  out.field("format_version", Emitter::number(kFormatVersion));
  out.field("problem", out.text(name_of(problem)));
}

void emit_instance(Emitter& out, const Instance& instance, const std::vector<std::string>& labels) {
  if (const auto* game = std::get_if<Kingdomino>(&instance)) return emit(out, *game, labels);
  std::visit([&](const auto& concrete) { emit(out, concrete); }, instance);
}

void write_instance(std::ostream& out, Format format, const Instance& instance,
                    const std::optional<Origin>& origin) {
  Emitter emitter(out, format);
  emit_header(emitter, problem_of(instance));
  emit_origin(emitter, origin);
  emit_instance(emitter, instance);
  emitter.finish();
}

void write_reduced(std::ostream& out, Format format, const Reduced& reduced,
                   const std::optional<Origin>& origin) {
  Emitter emitter(out, format);
  emit_header(emitter, problem_of(reduced.target));
  emit_instance(emitter, reduced.target, reduced.labels);

  emitter.begin_map("source");
  emitter.field("problem", emitter.text(name_of(problem_of(reduced.source))));
  emit_origin(emitter, origin);
  emit_instance(emitter, reduced.source);
  emitter.end();

  const ReductionRecord& record = reduced.record;
  emitter.begin_map("reduction");
  emitter.field("name", emitter.text(record.name));
  emitter.field("version", Emitter::number(record.version));
  if (!record.variant.empty()) emitter.field("variant", emitter.text(record.variant));
  if (record.size_factor) emitter.field("size_factor", Emitter::number(*record.size_factor));
  if (record.color_seed) emitter.field("color_seed", {std::to_string(*record.color_seed)});
  emitter.end();
  emitter.finish();
}

}  // namespace gadgetry
