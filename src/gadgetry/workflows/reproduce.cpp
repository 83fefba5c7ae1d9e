#include <gadgetry/support/errors.hpp>
#include <gadgetry/support/text.hpp>
#include <gadgetry/workflows/reproduce.hpp>
#include <gadgetry/workflows/reproduce/checks.hpp>

#include <fmt/core.h>

#include <sstream>

namespace gadgetry {
namespace {

// A labeled paragraph, folded under its first line.
std::string field(const std::string& label, const std::string& text) {
  constexpr std::size_t kIndent = 12;
  constexpr std::size_t kWidth = 100;
  if (text.empty()) return {};
  std::string lines;
  std::string line = fmt::format("  {:<{}}", label, kIndent - 3);
  std::istringstream words(text);
  for (std::string word; words >> word;) {
    if (line.size() >= kIndent && line.size() + 1 + word.size() > kWidth) {
      lines += line + "\n";
      line.assign(kIndent - 1, ' ');
    }
    line += " " + word;
  }
  return lines + line + "\n";
}

}  // namespace

const std::vector<Check>& checks() {
  using namespace reproduce;
  static const std::vector<Check> table{
      table_1(),
      table_1_first_column(),
      formulas(),
      claim_1(),
      claim_2(),
      claim_3(),
      claim_4(),
      claim_5(),
      claim_6(),
      stack_lemma(),
      repair(),
      miniature_bins(),
      strategy_stealing(),
  };
  return table;
}

const Check& find_check(const std::string& name) {
  std::vector<std::string> names;
  for (const Check& check : checks()) {
    if (check.name == lowercase(name)) return check;
    names.push_back(check.name);
  }
  throw InputError(fmt::format("there is no check named {}; {}", in_quotes(name), suggestion(name, names)));
}

CheckReport run_check(const Check& check, std::optional<int> size, const SearchLimits& limits) {
  if (size && (*size < check.least_size || *size > check.greatest_size)) {
    throw InputError(fmt::format("the size of {} ({}) must be from {} to {}, not {}", check.name,
                                 check.size_meaning, check.least_size, check.greatest_size, *size));
  }
  reproduce::Trial trial(size.value_or(check.default_size), limits);
  try {
    trial.keep_going();
    check.run(trial);
  } catch (const Undecided& stop) {
    trial.give_up(stop.what());
  } catch (const Rejection& rejection) {
    trial.expect(false, rejection.what());
  }
  return std::move(trial).finish();
}

std::string to_string(Agreement agreement) {
  switch (agreement) {
    case Agreement::agrees: return "agrees";
    case Agreement::known_difference: return "differs (known)";
    case Agreement::undecided: return "undecided";
    case Agreement::disagrees: break;
  }
  return "DISAGREES";
}

std::string describe(const Check& check, const CheckReport& report, bool detailed) {
  std::string text = fmt::format("{:<24}{:<18}{}\n", check.name, to_string(report.agreement), check.evidence);
  text += field("claim", check.claim) + field("computed", report.computed) + field("sizes", report.sizes) +
          field("control", joined(report.controls, "; "));
  for (const std::string& surprise : report.surprises) text += field("but", surprise);
  if (!detailed) return text;
  text += field("--size", fmt::format("{}: from {} to {}, {} by default", check.size_meaning,
                                      check.least_size, check.greatest_size, check.default_size));
  if (!report.details.empty()) text += "\n";
  for (const std::string& line : report.details) text += line.empty() ? "\n" : "  " + line + "\n";
  return text;
}

}  // namespace gadgetry
