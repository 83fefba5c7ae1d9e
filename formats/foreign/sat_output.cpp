#include <gadgetry/formats/foreign/readers.hpp>
#include <gadgetry/formats/foreign/rows.hpp>
#include <gadgetry/formats/numbers.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <cstdlib>

namespace gadgetry::foreign {
namespace {

bool is_comment(const Lines& lines) {
  return lines.is_comment() || lines.text() == "c" || lines.text().starts_with("c ") ||
         lines.text().starts_with("c\t");
}

// The competition's form has an "s" line and "v" lines; MiniSat's has SAT and then bare literals.
Model read_model(const Input& input, int variables) {
  Model model(static_cast<std::size_t>(variables) + 1);
  std::vector<bool> given(model.size());
  bool ended = false;
  Lines lines(input.text());
  while (lines.next()) {
    if (is_comment(lines)) continue;
    input.at_line(lines.number(), [&] {
      for (const std::string& word : words(lowercase(lines.text()))) {
        if (word == "s" || word == "v" || word == "sat" || word == "satisfiable") continue;
        if (word == "unsat" || word == "unsatisfiable" || word == "unknown" || word == "indet") {
          throw InputError(
              fmt::format("the solver reports {}, so the file holds no solution", in_quotes(lines.text())));
        }
        const std::int64_t literal = parse_whole_number(word, "a literal");
        if (ended) throw InputError("values follow the 0 that ends the assignment");
        if (literal < -variables || literal > variables) {
          throw InputError(
              fmt::format("there is no variable {}: this instance's formula has {}", literal, variables));
        }
        const auto variable = static_cast<std::size_t>(std::abs(literal));
        if (given[variable] && model[variable] != (literal > 0)) {
          throw InputError(fmt::format("variable {} is given as both true and false", variable));
        }
        given[variable] = true;
        model[variable] = literal > 0;
        ended = literal == 0;
      }
    });
  }
  if (!ended) input.fail(lines.number(), "the assignment is missing or cut short: no 0 ends it");
  return model;
}

bool is_sat_output(std::string_view text) {
  Lines lines(text);
  while (lines.next() && is_comment(lines)) continue;
  const std::string start = lowercase(lines.text().substr(0, 8));
  return start.starts_with("s ") || start.starts_with("v ") || start == "sat" || start == "unsat" ||
         start == "indet";
}

}  // namespace

std::optional<AnySolution> read_solution(const Input& input, const AnyInstance& /*instance*/,
                                         const std::function<Encoding<AnySolution>()>& encode,
                                         const ReadRequest& /*request*/) {
  if (!is_sat_output(input.text())) return std::nullopt;
  const Encoding<AnySolution> encoding = input.at_line(1, encode);
  const Model model = read_model(input, encoding.cnf.variable_count());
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

}  // namespace gadgetry::foreign
