#include <gadgetry/formats/foreign/table.hpp>
#include <gadgetry/formats/numbers.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace gadgetry::foreign {
namespace {

class Sizes {
 public:
  explicit Sizes(const Input& input) : input_(input) {}

  std::int64_t number(const Row& row, std::size_t column, std::string_view what) const {
    if (column >= row.fields.size()) input_.fail(row.line, fmt::format("{} is missing", what));
    return input_.at_line(row.line, [&] { return parse_whole_number(row.fields[column], what); });
  }

  void add(const Row& row, std::size_t column) {
    sizes_.push_back(number(row, column, fmt::format("the size of item {}", sizes_.size() + 1)));
    lines_.push_back(row.line);
  }

  std::int64_t count() const { return std::ssize(sizes_); }

  FourPartition finish(LineNumber whole, std::optional<std::int64_t> bin_size = {}) && {
    return validated(input_, "items", lines_, whole,
                     [&] { return FourPartition(std::move(sizes_), bin_size); });
  }

 private:
  const Input& input_;
  std::vector<std::int64_t> sizes_;
  std::vector<LineNumber> lines_;
};

// Takes the title and the header off the front. A mistyped number, such as 1O, is neither.
std::vector<Row> take_heading(std::vector<Row>& rows) {
  const std::size_t width = rows.back().fields.size();
  const auto is_data = [&](const Row& row) {
    const bool labeled_size = width > 1 && !all_numeric(rows.back()) && row.fields.size() == width &&
                              std::any_of(row.fields.begin(), row.fields.end(), looks_numeric);
    const bool mistyped = row.fields.size() == 1 && looks_numeric(row.fields[0].substr(0, 1)) &&
                          row.fields[0].find(' ') == std::string::npos;
    const bool mostly_numbers =
        3 * std::count_if(row.fields.begin(), row.fields.end(), looks_numeric) > 2 * std::ssize(row.fields);
    return labeled_size || mistyped || mostly_numbers || !has_letter(joined(row.fields));
  };
  auto data = std::find_if(rows.begin(), rows.end() - 1, is_data);
  // Whatever follows a header that names the size column is data, however dirty.
  const auto header = std::find_if(std::make_reverse_iterator(data), rows.rend(), [&](const Row& row) {
    return size_column(row) && row.fields.size() == width && width > 1;
  });
  if (header != rows.rend()) data = header.base();
  std::vector<Row> heading(rows.begin(), data);
  rows.erase(rows.begin(), data);
  return heading;
}

// Nothing if every value is a size.
std::optional<std::size_t> find_column(const std::vector<Row>& heading, const std::vector<Row>& rows) {
  const std::size_t width = usual_width(rows);
  if (width > 1 && rows.size() > 1 && !heading.empty() && heading.back().fields.size() >= width) {
    if (const auto column = size_column(heading.back())) return column;
    if (width == 2 && names_an_index(heading.back().fields[0])) return 1;
  }
  const auto labeled = [](const Row& row) { return row.fields.size() == 2 && !looks_numeric(row.fields[0]); };
  return std::all_of(rows.begin(), rows.end(), labeled) ? std::optional<std::size_t>(1) : std::nullopt;
}

// Under a header such as "id", a lone column 1, 2, 3, ... is more likely the items' numbers than their sizes.
void refuse_item_numbers(const std::vector<Row>& heading, const std::vector<Row>& rows, const Input& input) {
  if (heading.empty()) return;
  const std::string label = lowercase(heading.back().fields[0]);
  if (label != "id" && label != "index") return;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (rows[i].fields != std::vector{std::to_string(i + 1)}) return;
  }
  input.fail(heading.back().line,
             "the file is ambiguous: its only values look like the items' numbers; if they are sizes, give "
             "--from sizes");
}

bool is_total(const Row& row) {
  const std::string label = lowercase(row.fields[0].substr(0, row.fields[0].find(':')));
  return label == "total" || label == "sum";
}

void refuse_pairs(const std::vector<Row>& rows, const Input& input) {
  if (usual_width(rows) > 2) return;
  for (const Row& row : rows) {
    if (row.fields.size() == 1 || !all_numeric(row)) continue;
    input.fail(row.line,
               fmt::format("the values {} are ambiguous: they may be separate sizes, an item's number and "
                           "its size, or one number; add a header that names the size column, or give "
                           "--from sizes to take every value as a size",
                           in_quotes(joined(row.fields))));
  }
}

}  // namespace

FourPartition sizes_from(std::vector<Row> rows, const Input& input, const ReadRequest& options, bool stated) {
  if (rows.size() > 1 && is_total(rows.back())) {
    remark(input, options, rows.back().line, "read as a total, not an item");
    rows.pop_back();
  }
  const std::vector<Row> heading = take_heading(rows);
  for (const Row& row : heading) {
    if (!size_column(row) || std::any_of(row.fields.begin(), row.fields.end(), looks_numeric)) {
      remark(input, options, row.line, "read as a title or header");
    }
  }
  const auto column = find_column(heading, rows);
  if (!column && !stated) {
    refuse_pairs(rows, input);
    refuse_item_numbers(heading, rows, input);
  }
  Sizes sizes(input);
  for (const Row& row : rows) {
    if (column) sizes.add(row, *column);
    for (std::size_t i = 0; !column && i < row.fields.size(); ++i) sizes.add(row, i);
  }
  return std::move(sizes).finish(rows[0].line);
}

FourPartition bpplib_from(std::vector<Row> rows, const Input& input, const ReadRequest& options) {
  for (const Row& row : take_heading(rows)) remark(input, options, row.line, "read as a title");
  if (rows.size() < 2 || rows[0].fields.size() != 1 || rows[1].fields.size() != 1) {
    input.fail(rows[0].line, "BPPLIB starts with the item count and the capacity, each on a line of its own");
  }
  Sizes sizes(input);
  const std::int64_t count = sizes.number(rows[0], 0, "the item count");
  const std::int64_t capacity = sizes.number(rows[1], 0, "the capacity");
  if (count != std::ssize(rows) - 2) {
    input.fail(rows[0].line, fmt::format("read as BPPLIB, this line states {}, but {} follow the capacity",
                                         counted(count, "item"), rows.size() - 2));
  }
  for (auto row = rows.begin() + 2; row != rows.end(); ++row) {
    // The cutting-stock form gives each size with its number of copies.
    const std::int64_t copies = row->fields.size() == 2 ? sizes.number(*row, 1, "the number of copies") : 1;
    if (row->fields.size() > 2 || copies < 1) {
      input.fail(row->line, "expected a size, or a size and its number of copies");
    }
    input.at_line(row->line, [&] {
      options.limit.check_names(copies, "copies of one size");
      options.limit.check_names(sizes.count() + copies, "items so far");
    });
    for (std::int64_t copy = 0; copy < copies; ++copy) sizes.add(*row, 0);
  }
  return std::move(sizes).finish(rows[1].line, capacity);
}

}  // namespace gadgetry::foreign
