#include <gadgetry/conversions.hpp>
#include <gadgetry/workflows/reproduce.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace gadgetry {

using namespace compat;

namespace {

reproduce::Report report_of(const CheckReport& report) {
  reproduce::Report open{report.agreement, report.computed,  report.sizes,
                         report.controls,  report.surprises, report.details};
  for (const auto& [name, instance, solution] : report.exhibits)
    open.exhibits.push_back({name, view(instance), view(pointer_to(solution))});
  return open;
}

}  // namespace

CheckReport run_check(const Check& check, std::optional<std::int64_t> size, const SearchLimits& limits) {
  const reproduce::Report open = reproduce::recompute(check, size, limits);
  CheckReport report{open.agreement, open.computed, open.sizes, open.controls, open.surprises, open.details};
  for (const auto& [name, instance, solution] : open.exhibits)
    report.exhibits.push_back({name, closed(instance), closed(solution)});
  return report;
}

std::string describe(const Check& check, const CheckReport& report, bool detailed) {
  return reproduce::describe(check, report_of(report), detailed);
}

void emit_report(Emitter& out, const Check& check, const CheckReport& report) {
  reproduce::emit_report(out, check, report_of(report));
}

int save_exhibits(const CheckReport& report, const std::string& folder) {
  return reproduce::save_exhibits(report_of(report), folder);
}

}  // namespace gadgetry
