#include <gadgetry/formats/solution_key.hpp>
#include <gadgetry/formats/write.hpp>

#include <fmt/compile.h>

#include <array>

namespace gadgetry {
namespace {

Emitter::Inline numbered_from_one(const std::vector<int>& positions) {
  std::vector<Emitter::Inline> numbers;
  numbers.reserve(positions.size());
  for (const int position : positions) numbers.push_back(Emitter::number(std::int64_t{position} + 1));
  return Emitter::list(numbers);
}

void emit_placements(Emitter& out, const Tiling& tiling) {
  std::array<char, 64> row{};
  for (const auto& placement : tiling.placements) {
    if (!placement) {
      out.entry(Emitter::null());
      continue;
    }
    const auto [first, second] = *placement;
    const char* end =
        fmt::format_to(row.data(), FMT_COMPILE("[{}, {}, {}, {}]"), first.x, first.y, second.x, second.y);
    out.entry(std::string_view(row.data(), static_cast<std::size_t>(end - row.data())));
  }
}

void emit_moves(Emitter& out, const Play& play) {
  for (const Move& move : play.moves) {
    std::string cells = "[";
    for (const Cell cell : move) cells.append(cells.size() > 1 ? ", " : "").append(to_string(cell));
    out.entry(cells + "]");
  }
}

}  // namespace

void emit_solution(Emitter& out, const Instance& instance, const Solution& solution) {
  const std::string key = solution_key(problem_of(solution));
  if (const auto* cover = std::get_if<Cover>(&solution)) {
    return out.field(key, numbered_from_one(cover->sets));
  }
  if (const auto* chosen = std::get_if<VertexSet>(&solution)) {
    std::vector<Emitter::Inline> names;
    for (const int vertex : chosen->vertices) {
      names.push_back(out.name(std::get<DominatingSet>(instance).vertices().at(vertex)));
    }
    return out.field(key, Emitter::list(names));
  }
  out.begin_list(key);
  if (const auto* partition = std::get_if<Partition>(&solution)) {
    for (const std::vector<int>& bin : partition->bins) out.entry(numbered_from_one(bin));
  } else if (const auto* play = std::get_if<Play>(&solution)) {
    emit_moves(out, *play);
  } else {
    emit_placements(out, std::get<Tiling>(solution));
  }
  out.end();
}

void emit_finding(Emitter& out, const Finding& finding) {
  out.field("answer", out.text(to_string(finding.answer)));
  out.field("method", out.text(finding.method));
  if (!finding.assumes.empty()) {
    out.begin_list("assumes");
    for (const std::string& lemma : finding.assumes) out.entry(out.text(lemma));
    out.end();
  }
  if (!finding.note.empty()) out.field("note", out.text(finding.note));
  out.field("nodes", {std::to_string(finding.nodes)});
  if (finding.score) out.field("score", Emitter::number(*finding.score));
  if (finding.optimal) out.field("optimal", Emitter::boolean(*finding.optimal));
}

void write_solution(std::ostream& out, Format format, const Instance& instance, const Solution& solution) {
  Emitter emitter(out, format);
  emit_header(emitter, problem_of(solution));
  emit_solution(emitter, instance, solution);
  emitter.finish();
}

void write_verdict(std::ostream& out, Format format, const Verdict& verdict) {
  Emitter emitter(out, format);
  emitter.field("format_version", Emitter::number(kFormatVersion));
  emitter.field("legal", Emitter::boolean(verdict.legal));
  emitter.field("valid", Emitter::boolean(verdict.valid));
  if (verdict.score) emitter.field("score", Emitter::number(*verdict.score));
  if (!verdict.valid) emitter.field("reason", emitter.text(verdict.reason));
  emitter.finish();
}

void write_count(std::ostream& out, Format format, const Count& count) {
  Emitter emitter(out, format);
  emitter.field("format_version", Emitter::number(kFormatVersion));
  emitter.field("solutions", count.solutions ? Emitter::number(*count.solutions) : Emitter::null());
  if (count.best_score) emitter.field("best_score", Emitter::number(*count.best_score));
  if (count.classes) emitter.field("classes", Emitter::number(*count.classes));
  emitter.field("method", emitter.text(count.method));
  if (!count.note.empty()) emitter.field("note", emitter.text(count.note));
  emitter.field("nodes", {std::to_string(count.nodes)});
  emitter.finish();
}

}  // namespace gadgetry
