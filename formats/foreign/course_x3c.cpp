#include <gadgetry/formats/foreign/forms.hpp>
#include <gadgetry/formats/foreign/rows.hpp>
#include <gadgetry/formats/numbers.hpp>
#include <gadgetry/support/names.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

namespace gadgetry::foreign {

X3C read_course_x3c(const Input& input, const ReadRequest& options) {
  std::optional<std::vector<std::string>> universe;
  LineNumber universe_line = 1;
  std::vector<std::vector<std::string>> sets;
  std::vector<LineNumber> set_lines;
  for (Lines lines(input.text()); lines.next();) {
    const auto fields = tagged_words(lines.text());
    if (lines.is_comment() || fields.empty() || fields[0] == "c") continue;
    input.at_line(lines.number(), [&] {
      if (fields[0] == "n") {
        if (universe) throw InputError(fmt::format("a second 'n' line; the first is line {}", universe_line));
        if (fields.size() != 2) throw InputError("expected 'n' and the number of elements");
        const std::int64_t count = parse_whole_number(fields[1], "the number of elements");
        if (count < 0) {
          throw InputError(fmt::format("the number of elements is {}; it cannot be negative", count));
        }
        options.limit.check_names(count, "elements");
        universe = numbered_names(static_cast<std::size_t>(count));
        universe_line = lines.number();
      } else if (fields[0] == "s") {
        options.limit.check_names(std::ssize(sets) + 1, "sets so far");
        sets.emplace_back();
        for (std::size_t i = 1; i < fields.size(); ++i) {
          sets.back().push_back(std::to_string(parse_whole_number(fields[i], "an element")));
        }
        set_lines.push_back(lines.number());
      } else if (!universe && sets.empty() && has_letter(lines.text())) {
        remark(input, options, lines.number(), "read as a title");
      } else {
        throw InputError(
            fmt::format("expected a line that starts with n, s or c, but found {}", in_quotes(lines.text())));
      }
    });
  }
  if (!universe) input.fail(1, "there is no line such as 'n 30' to give the number of elements");
  return validated(input, "sets", set_lines, universe_line, [&] { return X3C::from_names(universe, sets); });
}

}  // namespace gadgetry::foreign
