#include <gadgetry/formats/foreign/table.hpp>
#include <gadgetry/formats/numbers.hpp>
#include <gadgetry/formats/syntax/tree.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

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

  /// The three columns of elements, if the row is a header that names them.
  std::optional<std::vector<std::size_t>> named_columns(std::size_t width) const {
    std::vector<std::size_t> columns = element_columns(row_);
    const auto like_data = [&](std::size_t column) { return stems_.contains(stem(row_.fields[column])); };
    if (columns.size() == 3 && !shares_names() && std::none_of(columns.begin(), columns.end(), like_data)) {
      return columns;
    }
    if (width == 4 && row_.fields.size() == 4 && names_an_index(row_.fields[0])) return {{1, 2, 3}};
    return std::nullopt;
  }

 private:
  const Row& row_;
  std::set<std::string> names_;
  std::set<std::string> stems_;  ///< Of the names that end in a number.
  bool only_numbers_ = true;
};

// Names stay as typed, so "1.0" or "n/a" among plain numbers is an element of its own.
void remark_on_a_stray_name(const X3C& x3c, const std::vector<LineNumber>& lines, const Input& input,
                            const ReadRequest& options) {
  const auto is_stray = [](const std::string& name) {
    return name.find_first_not_of("0123456789") != std::string::npos;
  };
  if (2 * std::count_if(x3c.universe().begin(), x3c.universe().end(), is_stray) >= x3c.element_count()) {
    return;
  }
  for (std::size_t set = 0; set < x3c.sets().size(); ++set) {
    for (const int element : x3c.sets()[set]) {
      const std::string& name = x3c.universe()[element];
      if (is_stray(name)) {
        return remark(input, options, lines[set],
                      in_quotes(name) + " is read as a name of its own, among numbers");
      }
    }
  }
}

}  // namespace

std::vector<std::size_t> element_columns(const Row& header) {
  static const std::set<std::string> known{"element", "elem",  "item",   "member", "column",
                                           "col",     "first", "second", "third"};
  std::vector<std::size_t> columns;
  for (std::size_t i = 0; i < header.fields.size(); ++i) {
    const std::string& field = header.fields[i];
    if (known.contains(stem(field)) || lowercase(field) == "e" + std::to_string(columns.size() + 1)) {
      columns.push_back(i);
    }
  }
  return columns;
}

X3C triples_from(std::vector<Row> rows, const Input& input, const ReadRequest& options) {
  constexpr std::size_t kMostHeadingRows = 4;
  const std::size_t width = usual_width(rows);
  std::optional<std::vector<std::size_t>> columns;
  std::size_t first = 0;
  for (; !columns && first < std::min(kMostHeadingRows, rows.size()); ++first) {
    const Heading heading(rows, first);
    columns = heading.named_columns(width);
    if (!columns && (first + 1 == rows.size() || !heading.is_title(width))) {
      if (lowercase(joined(rows[first].fields, "")) == "xyz" && !heading.shares_names()) {
        remark(input, options, rows[first].line, "read as a set; if it is a header, start the line with #");
      }
      break;
    }
    remark(input, options, rows[first].line, columns ? "read as a header" : "read as a title or header");
  }
  if (first == rows.size()) {
    input.fail(rows.back().line, "this line reads as a header, and no sets follow it");
  }

  std::vector<std::vector<std::string>> sets;
  std::vector<LineNumber> lines;
  for (std::size_t i = first; i < rows.size(); ++i) {
    const std::vector<std::string>& fields = rows[i].fields;
    // A row that does not fit the header goes on whole, to be refused for its length.
    if (columns && fields.size() > columns->back() && fields.size() <= rows[first - 1].fields.size()) {
      sets.push_back({fields[(*columns)[0]], fields[(*columns)[1]], fields[(*columns)[2]]});
    } else if (columns && fields.size() == 3) {
      input.fail(rows[i].line, fmt::format("set {} has fewer values than the header names", sets.size() + 1));
    } else {
      sets.push_back(fields);
    }
    lines.push_back(rows[i].line);
  }
  X3C x3c = validated(input, "sets", lines, lines[0], [&] { return X3C::from_names(std::nullopt, sets); });
  remark_on_a_stray_name(x3c, lines, input, options);
  return x3c;
}

}  // namespace gadgetry::foreign
