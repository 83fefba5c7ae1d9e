#include <gadgetry/formats/version.hpp>
#include <gadgetry/support/text.hpp>
#include <gadgetry/workflows/sets/grading.hpp>

#include <fmt/format.h>

#include <array>
#include <map>
#include <utility>

namespace gadgetry {
namespace {

constexpr std::array kMarks{Mark::right, Mark::wrong, Mark::unproved, Mark::undecided};

using Totals = std::map<Mark, std::int64_t>;

Totals totals_of(const std::vector<Grade>& grades) {
  Totals totals;
  for (const Grade& grade : grades) ++totals[grade.mark];
  return totals;
}

template <class Cell>
void write_row(std::ostream& out, std::string_view problem, std::string_view scale, const Cell& cell) {
  out << fmt::format("{:<14} {:>7}", problem, scale);
  for (const Mark mark : kMarks) out << fmt::format(" {:>9}", cell(mark));
  out << '\n';
}

}  // namespace

std::string to_string(Mark mark) {
  constexpr std::array kNames{"undecided", "unproved", "right", "wrong"};
  return kNames.at(static_cast<std::size_t>(mark));
}

void write_grade_table(std::ostream& out, const std::vector<Grade>& grades) {
  std::map<std::pair<std::string, std::int64_t>, Totals> rows;
  for (const Grade& grade : grades) ++rows[{grade.task.problem, grade.task.scale}][grade.mark];
  write_row(out, "problem", "scale", [](Mark mark) { return to_string(mark); });
  for (auto& row : rows)
    write_row(out, printable(row.first.first), std::to_string(row.first.second),
              [&](Mark mark) { return row.second[mark]; });
  Totals totals = totals_of(grades);
  write_row(out, "all", "", [&](Mark mark) { return totals[mark]; });
  if (totals[Mark::wrong] > 0) out << '\n';
  for (const Grade& grade : grades) {
    if (grade.mark == Mark::wrong)
      out << fmt::format("{} is wrong: {}\n", printable(grade.task.id), grade.reason);
  }
}

void save_grades(std::ostream& out, Format format, const std::vector<Grade>& grades) {
  Emitter emitter(out, format);
  emitter.field("format_version", Emitter::number(kFormatVersion));
  Totals totals = totals_of(grades);
  for (const Mark mark : kMarks) emitter.field(to_string(mark), Emitter::number(totals[mark]));
  emitter.begin_list("grades");
  for (const auto& [task, mark, reason, outputs] : grades) {
    emitter.entry(emitter.map({{"id", emitter.text(task.id)},
                               {"problem", emitter.text(task.problem)},
                               {"scale", Emitter::number(task.scale)},
                               {"answer", emitter.text(to_string(task.answer))},
                               {"mark", emitter.text(to_string(mark))},
                               {"reason", emitter.text(reason)}}));
  }
  emitter.end();
  emitter.finish();
}

}  // namespace gadgetry
