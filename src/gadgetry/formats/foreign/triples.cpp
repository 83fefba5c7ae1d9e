#include <gadgetry/formats/foreign/table.hpp>
#include <gadgetry/formats/numbers.hpp>
#include <gadgetry/formats/syntax/tree.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace gadgetry::foreign {
namespace {

// "Element 2" and "e2" without their numbers.
std::string stem(const std::string& name) {
  const std::string folded = syntax::folded_key(name);
  return folded.substr(0, folded.find_last_not_of("0123456789") + 1);
}

// Elements can be any names, so the first row is a title or a header only if it is unlike all the others.
class Heading {
 public:
  Heading(const std::vector<Row>& rows, std::size_t first) : row_(rows[first]) {
    // The second row may be the header under a title, so it does not count as data.
    for (std::size_t i = first + 1; i < rows.size(); ++i) {
      const bool sure_data = i > first + 1 || i + 1 == rows.size() || all_numeric(rows[i]);
      const std::size_t skipped = rows[i].fields.size() == 4 ? 1 : 0;
      for (std::size_t column = skipped; column < rows[i].fields.size(); ++column) {
        const std::string& name = rows[i].fields[column];
        names_.insert(name);
        if (!sure_data || looks_numeric(name)) continue;
        only_numbers_ = false;
        if (stem(name) != syntax::folded_key(name)) stems_.insert(stem(name));
      }
    }
  }

  bool shares_names() const {
    return std::any_of(row_.fields.begin(), row_.fields.end(), [&](const std::string& name) {
      return !looks_numeric(name) && names_.contains(name);
    });
  }

  bool is_title(std::size_t width) const {
    const auto numbers = std::count_if(row_.fields.begin(), row_.fields.end(), looks_numeric);
    const bool words_over_numbers = only_numbers_ && 2 * numbers < std::ssize(row_.fields);
    const std::string text = joined(row_.fields, " ");
    const bool prose = text.size() > 2 * row_.fields.size() && 2 * numbers <= std::ssize(row_.fields);
    return has_letter(text) && !shares_names() &&
           (words_over_numbers || (row_.fields.size() != width && prose));
  }

  bool is_header() const {
    static const std::set<std::string> known{"element", "elem",  "item",   "member", "column",
                                             "col",     "first", "second", "third"};
    if (row_.fields.size() < 3 || shares_names()) return false;
    const auto first = row_.fields.end() - 3;
    bool numbered = true;
    bool worded = true;
    for (int i = 0; i < 3; ++i) {
      if (stem(first[i]).empty() || stems_.contains(stem(first[i]))) return false;
      numbered = numbered && syntax::folded_key(first[i]) == stem(first[0]) + std::to_string(i + 1);
      worded = worded && known.contains(stem(first[i]));
    }
    return worded || (numbered && stem(first[0]) == "e");
  }

 private:
  const Row& row_;
  std::set<std::string> names_;
  std::set<std::string> stems_;  ///< Of the names that end in a number.
  bool only_numbers_ = true;
};

}  // namespace

X3C triples_from(std::vector<Row> rows, const Input& input, const ReadOptions& options) {
  constexpr std::size_t kMostHeadingRows = 4;
  const std::size_t width = usual_width(rows);
  bool has_index = false;
  std::size_t first = 0;
  for (; first < std::min(kMostHeadingRows, rows.size() - 1); ++first) {
    const Heading heading(rows, first);
    const Row& row = rows[first];
    has_index = width == 4 && row.fields.size() == 4 && names_an_index(row.fields[0]);
    if (!has_index && !heading.is_header() && !heading.is_title(width)) break;
    remark(input, options, row.line, "read as a title or header");
    if (has_index) {
      ++first;
      break;
    }
  }
  std::vector<std::vector<std::string>> sets;
  std::vector<LineNumber> lines;
  for (std::size_t i = first; i < rows.size(); ++i) {
    sets.emplace_back(rows[i].fields.begin() + (has_index ? 1 : 0), rows[i].fields.end());
    lines.push_back(rows[i].line);
  }
  return validated(input, "sets", lines, lines[0], [&] { return X3C::from_names(std::nullopt, sets); });
}

}  // namespace gadgetry::foreign
