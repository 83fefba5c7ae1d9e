#include <gadgetry/formats/foreign/columns.hpp>
#include <gadgetry/formats/foreign/set_rows.hpp>
#include <gadgetry/formats/numbers.hpp>
#include <gadgetry/formats/syntax/tree.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace gadgetry::foreign {
namespace {

// Elements can be any names, so the first row is a title or a header only if it is unlike all the others.
class Heading {
 public:
  Heading(Rows rows, std::size_t first) : row_(rows[first]), below_(rows.subspan(first + 1)) {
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
           (words_over_numbers || heads_a_column_of_numbers() || (row_.fields.size() != width && prose));
  }

  /// The three columns of elements, if the row is a header that names them.
  std::optional<Columns> named_columns(std::size_t width) const {
    Columns columns = element_columns(row_);
    const auto like_data = [&](std::size_t column) { return stems_.contains(stem(row_.fields[column])); };
    if (columns.size() == 3 && !shares_names() && std::none_of(columns.begin(), columns.end(), like_data)) {
      return columns;
    }
    if (width == 4 && row_.fields.size() == 4 && names_an_index(row_.fields[0])) return Columns{1, 2, 3};
    return std::nullopt;
  }

 private:
  bool heads_a_column_of_numbers() const {
    constexpr std::size_t kFewestRows = 3;
    if (below_.size() < kFewestRows || !none_numeric(row_)) return false;
    for (std::size_t column = 0; column < row_.fields.size(); ++column) {
      if (is_numeric_column(below_, column)) return true;
    }
    return false;
  }

  const Row& row_;
  Rows below_;
  std::set<std::string> names_;
  std::set<std::string> stems_;  ///< Of the names that end in a number.
  bool only_numbers_ = true;
};

struct Layout {
  std::size_t first = 0;           ///< The first row of data.
  std::optional<Columns> columns;  ///< Those that hold the elements, if a header names them.
};

Layout guess_layout(const Reading& file) {
  constexpr std::size_t kMostRowsAboveSets = 4;
  const Rows rows = file.rows();
  const std::size_t width = usual_width(rows);
  // Where sets may have any size, an odd size does not make a row a title.
  const bool any_size = file.wants("exact-cover");
  Layout layout;
  for (; !layout.columns && layout.first < std::min(kMostRowsAboveSets, rows.size()); ++layout.first) {
    const Row& row = rows[layout.first];
    const Heading heading(rows, layout.first);
    const bool last = layout.first + 1 == rows.size();
    layout.columns = heading.named_columns(width);
    if (layout.columns) continue;
    if (last || !heading.is_title(any_size ? row.fields.size() : width)) {
      if (!last && none_numeric(row) && !heading.shares_names()) {
        file.note(row.line, "read as a set; if it is a header, give --header yes");
      }
      break;
    }
    file.note(row.line, "read as a title or header; if it is a set, give --header no");
  }
  if (layout.first == rows.size())
    file.fail(rows.back().line, "this line reads as a header, and no sets follow it");
  return layout;
}

Layout stated_layout(const Reading& file, std::size_t first) {
  if (first == 0) return {};
  for (const Row& row : file.rows().first(first - 1)) file.note(row.line, "read as a title");
  return {first, Heading(file.rows(), first - 1).named_columns(usual_width(file.rows()))};
}

}  // namespace

NamedSets read_set_rows(const Reading& file) {
  const auto stated = file.stated_heading();
  const auto [first, columns] = stated ? stated_layout(file, *stated) : guess_layout(file);
  const Rows rows = file.rows().subspan(first);
  const Row* header = columns ? &file.rows()[first - 1] : nullptr;
  if (columns) {
    const std::string unused = describe_unused(header, rows, *columns);
    file.note(header->line, unused.empty() ? "read as a header"
                                           : "read as a header, over one set a row; " + unused +
                                                 "; if a column holds sizes, give --column");
  }
  NamedSets named{.line = rows[0].line};
  for (const auto& [line, fields] : rows) {
    // A row that does not fit the header goes on whole, to be refused for its length.
    if (columns && fields.size() > columns->back() && fields.size() <= header->fields.size()) {
      named.add(file, line, {fields[(*columns)[0]], fields[(*columns)[1]], fields[(*columns)[2]]});
    } else if (columns && (fields.size() == 3 || (file.wants("exact-cover") && header->fields.size() > 3))) {
      file.fail(line, fmt::format("set {} has {} values than the header names", named.sets.size() + 1,
                                  fields.size() < header->fields.size() ? "fewer" : "more"));
    } else {
      named.add(file, line, fields);
    }
  }
  return named;
}

}  // namespace gadgetry::foreign
