// A 0/1 matrix: a column for each item, and a row for each option.

#include <gadgetry/formats/foreign/columns.hpp>
#include <gadgetry/formats/foreign/forms.hpp>
#include <gadgetry/formats/foreign/named_sets.hpp>
#include <gadgetry/support/names.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace gadgetry::foreign {
namespace {

constexpr std::size_t kMostHeadingRows = 4;

// The row as a string of 0s and 1s, whether it is typed `0 1 1` or `011`; empty if it holds anything else.
std::string bits_of(const Row& row, bool labeled) {
  if (row.fields.size() == 1) {
    return labeled || row.fields[0].find_first_not_of("01") != std::string::npos ? "" : row.fields[0];
  }
  std::string bits;
  for (std::size_t column = labeled ? 1 : 0; column < row.fields.size(); ++column) {
    const auto bit = whole_number_in(row, column);
    if (!bit || *bit < 0 || *bit > 1) return "";
    bits += bit == 1 ? '1' : '0';
  }
  return bits;
}

struct Matrix {
  explicit Matrix(const Reading& file) {
    const Rows all = file.rows();
    const std::size_t fields = usual_width(all);
    const auto is_index_header = [&](const Row& row) {
      return row.fields.size() == fields && names_an_index(row.fields[0]);
    };
    labeled = fields > 1 &&
              (!whole_number_in(all.back(), 0) ||
               std::ranges::any_of(all.first(std::min(kMostHeadingRows, all.size())), is_index_header));
    std::size_t first = 0;
    const auto is_heading = [&](const Row& row) {
      // A row with a mistyped entry is data, and so is one that lost an entry.
      const std::size_t bits = bits_of(row, labeled).size();
      const auto is_bit = [](const std::string& field) { return field == "0" || field == "1"; };
      if (row.fields.size() == fields && fields > 2)
        return bits == 0 && std::ranges::count_if(row.fields, is_bit) <= 2 &&
               (fields > 3 || none_numeric(row));
      return bits == 0 || (bits <= 2 && bits < bits_of(all.back(), labeled).size());
    };
    while (first + 1 < all.size() && first < kMostHeadingRows && is_heading(all[first])) ++first;
    heading = all.first(file.stated_heading().value_or(first));
    rows = all.subspan(heading.size());
    width = bits_of(rows[0], labeled).size();
    if (width == 0) width = bits_of(rows.back(), labeled).size();
  }

  Rows heading;
  Rows rows;
  bool labeled = false;  ///< The first field of a row is its name.
  std::size_t width = 0;
};

// The number of columns, or those of rows and columns in either order.
void check_counts(const Reading& file, const Row& counts, const Matrix& matrix) {
  const auto width = static_cast<std::int64_t>(matrix.width);
  std::int64_t columns = file.number(counts, counts.fields.size() - 1, "the number of columns");
  std::int64_t rows =
      counts.fields.size() == 2 ? file.number(counts, 0, "the number of rows") : std::ssize(matrix.rows);
  if (counts.fields.size() == 2 && columns != width && rows == width) std::swap(rows, columns);
  file.check_count(counts.line, columns, width, "column");
  file.check_count(counts.line, rows, std::ssize(matrix.rows), "row");
}

std::vector<std::string> read_heading(const Reading& file, const Matrix& matrix) {
  std::vector<std::string> items = numbered_names(matrix.width);
  for (const Row& row : matrix.heading) {
    const bool last = &row == &matrix.heading.back();
    if (all_numeric(row) && row.fields.size() <= 2 && !(last && file.request().header)) {
      check_counts(file, row, matrix);
    } else if (last && (row.fields.size() == matrix.width ||
                        (matrix.labeled && row.fields.size() == matrix.width + 1))) {
      file.note(row.line, "read as the names of the items");
      items.assign(row.fields.end() - static_cast<std::ptrdiff_t>(matrix.width), row.fields.end());
    } else {
      file.note(row.line, "read as a title");
    }
  }
  if (matrix.labeled) file.note(matrix.rows[0].line, "column 1 is read as the rows' labels, and is not used");
  return items;
}

}  // namespace

// No size is 0, and no set repeats an element, so it takes little to tell a matrix from the other lists.
bool looks_like_matrix(const Reading& file) {
  const Matrix matrix(file);
  const bool asked = file.wants("exact-cover") || file.wants("x3c");
  const auto is_full = [&](const Row& row) { return bits_of(row, matrix.labeled).size() == matrix.width; };
  if (matrix.width < (matrix.labeled && !asked ? 3 : 2) || !is_full(matrix.rows.back()) ||
      2 * std::ranges::count_if(matrix.rows, is_full) <= std::ssize(matrix.rows) ||
      std::ranges::any_of(matrix.heading,
                          [](const Row& row) { return size_column(row) || copies_column(row); })) {
    return false;
  }
  if (matrix.width == 2 && !std::ranges::all_of(matrix.rows, is_full)) return false;
  return asked || std::ranges::any_of(matrix.rows, [&](const Row& row) {
           return row.fields.size() == 1 ? row.fields[0].starts_with('0')
                                         : bits_of(row, matrix.labeled).find('0') != std::string::npos;
         });
}

AnyInstance read_matrix(const Reading& file) {
  const Matrix matrix(file);
  NamedSets named{.universe = read_heading(file, matrix), .line = file.rows()[0].line};
  if (!file.is_settled() && matrix.rows[0].fields.size() == 1 && file.request().as.empty()) {
    file.note(matrix.rows[0].line,
              "read as a 0/1 matrix, for exact-cover; if the lines are sizes, give --from sizes");
  }
  for (const Row& row : matrix.rows) {
    const std::string bits = bits_of(row, matrix.labeled);
    if (bits.empty())
      file.fail(row.line,
                fmt::format("expected a row of 0s and 1s, but found {}", in_quotes(joined(row.fields, " "))));
    if (bits.size() != matrix.width) {
      file.fail(row.line, fmt::format("this row has {}, but the first has {}",
                                      counted(std::ssize(bits), "entry", "entries"), matrix.width));
    }
    std::vector<std::string> option;
    for (std::size_t column = 0; column < bits.size(); ++column) {
      if (bits[column] == '1') option.push_back((*named.universe)[column]);
    }
    if (option.empty()) file.fail(row.line, "this row has no 1, but an option needs an item");
    named.add(file, row.line, std::move(option));
  }
  if (file.wants("x3c")) return named.as_x3c(file);
  return named.as_exact_cover(file);
}

}  // namespace gadgetry::foreign
