#include <gadgetry/formats/exports.hpp>
#include <gadgetry/formats/foreign/readers.hpp>
#include <gadgetry/formats/foreign/rows.hpp>
#include <gadgetry/formats/numbers.hpp>
#include <gadgetry/problems/dominating_set.hpp>
#include <gadgetry/problems/sat.hpp>
#include <gadgetry/support/names.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace gadgetry::foreign {
namespace {

bool is_comment(const Lines& lines) {
  return lines.is_comment() || lines.text() == "c" || lines.text().starts_with("c ") ||
         lines.text().starts_with("c\t");
}

// The words at the start of the first line that is no comment, in lower case.
std::vector<std::string> opening_words(std::string_view text) {
  for (Lines lines(text); lines.next();) {
    if (!is_comment(lines)) return words(lowercase(lines.text().substr(0, 40)));
  }
  return {};
}

bool says_satisfiable(const std::string& word) { return word == "sat" || word == "satisfiable"; }
bool says_unsatisfiable(const std::string& word) { return word == "unsat" || word == "unsatisfiable"; }
bool says_undecided(const std::string& word) {
  return word == "unknown" || word == "indet" || word == "indeterminate" || word == "timeout";
}

// The competition's form has an "s" line and "v" lines; MiniSat's has SAT and then bare literals.
bool is_sat_output(const std::vector<std::string>& opening) {
  const std::string& word = opening[0];
  if (opening.size() > 1) return word == "s" || word == "v";
  return says_satisfiable(word) || says_unsatisfiable(word) || says_undecided(word);
}

void refuse_other_reports(const Input& input) {
  for (Lines lines(input.text()); lines.next();) {
    const auto fields = words(lowercase(lines.text().substr(0, 40)));
    if (is_comment(lines) || fields.empty()) continue;
    const bool status = fields[0] == "s" && fields.size() > 1;
    const std::string& word = fields[status ? 1 : 0];
    if (says_unsatisfiable(word)) {
      input.lack_solution(lines.number(),
                          fmt::format("the solver reports {}, so the file holds no solution; `gadgetry "
                                      "verify` checks a DRAT or LRAT proof of that",
                                      in_quotes(lines.text())),
                          Answer::no);
    }
    if (says_undecided(word) || (status && !says_satisfiable(word))) {
      input.lack_solution(lines.number(),
                          fmt::format("the solver reports {}: it did not decide, so the file holds no answer",
                                      in_quotes(lines.text())),
                          Answer::unknown);
    }
  }
}

Assignment read_assignment(const Input& input, int variables) {
  Assignment assignment;
  std::vector<int> given(static_cast<std::size_t>(variables) + 1);
  bool says_yes = false;
  bool ended = false;
  Lines lines(input.text());
  while (lines.next()) {
    if (is_comment(lines)) continue;
    input.at_line(lines.number(), [&] {
      for (const std::string& word : words(lowercase(lines.text()))) {
        says_yes = says_yes || says_satisfiable(word);
        if (word == "s" || word == "v" || says_satisfiable(word)) continue;
        const std::int64_t literal = parse_whole_number(word, "a literal");
        if (ended) throw InputError("values follow the 0 that ends the assignment");
        if (literal < -variables || literal > variables) {
          throw InputError(
              fmt::format("there is no variable {}: this instance's formula has {}", literal, variables));
        }
        ended = literal == 0;
        const int before = std::exchange(given[std::abs(literal)], static_cast<int>(literal));
        if (!ended && before == -literal) {
          throw InputError(fmt::format("variable {} is given as both true and false", std::abs(literal)));
        }
        if (!ended && before == 0) assignment.literals.push_back(static_cast<int>(literal));
      }
    });
  }
  if (!ended)
    input.lack_solution(lines.number(), "the assignment is missing or cut short: no 0 ends it",
                        says_yes ? Answer::yes : Answer::unknown);
  return assignment;
}

AnySolution decoded(const Input& input, const Encoding<AnySolution>& encoding) {
  const Assignment assignment = read_assignment(input, encoding.cnf.variable_count());
  Model model(static_cast<std::size_t>(encoding.cnf.variable_count()) + 1);
  for (const int literal : assignment.literals) model[std::abs(literal)] = literal > 0;
  std::int64_t clause = 1;
  bool satisfied = false;
  for (const int literal : encoding.cnf.literals()) {
    if (literal != 0) {
      satisfied = satisfied || model[std::abs(literal)] == (literal > 0);
    } else if (std::exchange(satisfied, false)) {
      ++clause;
    } else {
      throw Rejection(fmt::format("the assignment fails clause {} of this instance's formula", clause));
    }
  }
  return encoding.decode(model);
}

// Nothing in a model says which formula it is for, so one that does not fit the latest may fit the first.
AnySolution read_model(const Input& input, const AnyInstance& instance, const Codec& codec) {
  const Encoding<AnySolution> latest = input.at_line(1, [&] { return encoding_of(codec, instance); });
  if (!codec.to_first_cnf) return decoded(input, latest);
  const auto of_first = [&]() -> std::optional<AnySolution> {
    try {
      return decoded(input, encoding_of(codec, instance, Edition::first));
    } catch (const InputError&) {
      return std::nullopt;
    }
  };
  try {
    return decoded(input, latest);
  } catch (const NoSolution&) {
    throw;
  } catch (const FileError&) {
    if (auto solution = of_first()) return std::move(*solution);
    throw;
  } catch (const Rejection&) {
    try {
      if (auto solution = of_first()) return std::move(*solution);
    } catch (const Rejection&) {
      // The clause to report is the latest formula's.
    }
    throw;
  }
}

// The number of vertices, and then one vertex a line.
VertexSet read_pace_solution(const Input& input, const DominatingSet& graph) {
  const NameTable names(graph.vertices());
  Lines lines(input.text());
  while (lines.next() && is_comment(lines)) continue;
  const LineNumber count_line = lines.number();
  const std::int64_t count =
      input.at_line(count_line, [&] { return parse_whole_number(lines.text(), "the number of vertices"); });
  VertexSet chosen;
  while (lines.next()) {
    if (const auto vertex = names.find(std::string(lines.text()))) {
      chosen.vertices.push_back(*vertex);
    } else if (!is_comment(lines)) {
      input.fail(lines.number(), fmt::format("the graph has no vertex {}", in_quotes(lines.text())));
    }
  }
  if (count != std::ssize(chosen.vertices)) {
    input.fail(count_line, fmt::format("read as a PACE solution, this line states {}, but the file has {}",
                                       counted(count, "vertex", "vertices"), chosen.vertices.size()));
  }
  return chosen;
}

}  // namespace

std::optional<AnySolution> read_solution(const Input& input, const AnyInstance& instance,
                                         const Codec& codec) {
  if (auto solution = read_mip_solution(input, instance, codec)) return solution;
  const std::vector<std::string> opening = opening_words(input.text());
  if (opening.empty()) {
    input.lack_solution(
        1, "the file holds no answer: it has nothing but comments, as when a solver stops undecided",
        Answer::unknown);
  }
  const auto* formula = instance.get_if<Formula>();
  const bool numbers = looks_numeric(opening[0]) && !syntax::has_keys(input.text());
  if (is_sat_output(opening) || (numbers && formula != nullptr)) {
    refuse_other_reports(input);
    if (formula != nullptr) return read_assignment(input, formula->variable_count());
    return read_model(input, instance, codec);
  }
  if (const auto* graph = instance.get_if<DominatingSet>(); graph != nullptr && numbers) {
    return read_pace_solution(input, *graph);
  }
  return std::nullopt;
}

}  // namespace gadgetry::foreign
