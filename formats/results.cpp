#include <gadgetry/formats/results.hpp>
#include <gadgetry/formats/version.hpp>

namespace gadgetry {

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
  if (finding.bound) out.field("bound", Emitter::number(*finding.bound));
  if (finding.optimal) out.field("optimal", Emitter::boolean(*finding.optimal));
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
