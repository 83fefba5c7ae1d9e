// A list in which every value is a size, or a table with a column of sizes and perhaps one of copies.

#include <gadgetry/formats/foreign/columns.hpp>
#include <gadgetry/formats/foreign/forms.hpp>
#include <gadgetry/formats/foreign/size_list.hpp>
#include <gadgetry/formats/numbers.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace gadgetry::foreign {
namespace {

struct Body {
  const Row* header = nullptr;  ///< If there is one that names every column.
  Rows rows;
  std::size_t width = 0;
};

bool is_total(const Row& row) {
  const std::string label = lowercase(row.fields[0].substr(0, row.fields[0].find(':')));
  return label == "total" || label == "sum";
}

bool numbers_the_rows(Rows rows, std::size_t column) {
  const std::int64_t first = whole_number_in(rows[0], column) == 0 ? 0 : 1;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (whole_number_in(rows[i], column) != first + static_cast<std::int64_t>(i)) return false;
  }
  return true;
}

std::size_t column_asked_for(const Reading& file, const Body& body) {
  const std::string& asked = file.request().column;
  const std::vector<std::string> names =
      body.header != nullptr ? body.header->fields : std::vector<std::string>{};
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (syntax::folded_key(names[i]) == syntax::folded_key(asked)) return i;
  }
  for (std::size_t i = 0; i < body.width; ++i) {
    if (asked == std::to_string(i + 1)) return i;
  }
  file.fail(body.header != nullptr ? body.header->line : body.rows[0].line,
            fmt::format("there is no column {}; {}", in_quotes(asked),
                        names.empty() ? fmt::format("give a number from 1 to {}", body.width)
                                      : printable(suggestion(asked, names))));
}

// Under a header that does not say "size": the only column of numbers that is not there for something else.
std::optional<std::size_t> column_left_over(const Reading& file, const Body& body) {
  const Row& header = *body.header;
  const auto copies = copies_column(header);
  Columns numeric;
  Columns candidates;
  bool has_index = false;
  for (std::size_t i = 0; i < body.width; ++i) {
    const bool index = names_an_index(header.fields[i]);
    has_index = has_index || index;
    if (!is_mostly_numeric_column(body.rows, i)) continue;
    if (!index || !numbers_the_rows(body.rows, i)) numeric.push_back(i);
    if (!index && i != copies) candidates.push_back(i);
  }
  if (!has_index && !copies && numeric.size() == body.width) return std::nullopt;
  if (body.width == 2 && has_index && !copies && candidates.empty()) return 1;
  if (candidates.empty() && numeric.size() == 1) candidates = numeric;
  const bool may_be_sets = body.width == 3 && !file.is_settled() && !packing_asked_for(file);
  if (candidates.size() == 1 && (has_index || copies || !may_be_sets)) return candidates[0];
  file.fail(header.line,
            fmt::format("the table is ambiguous: which column is the size? Give --column with its name{}",
                        may_be_sets ? ", or --from triples if each row is a set" : ""));
}

// Nothing if every value is a size.
std::optional<std::size_t> find_column(const Reading& file, const Body& body) {
  if (!file.request().column.empty()) return column_asked_for(file, body);
  if (body.header != nullptr && body.width > 1 && (body.rows.size() > 1 || copies_column(*body.header))) {
    if (const auto column = size_column(*body.header)) return column;
    return column_left_over(file, body);
  }
  // Further columns may be mostly empty.
  if (body.header != nullptr && body.width == 1 && body.header->fields.size() > 1 &&
      size_column(*body.header) == 0U) {
    return 0;
  }
  const auto labeled = [](const Row& row) { return row.fields.size() == 2 && !looks_numeric(row.fields[0]); };
  return std::ranges::all_of(body.rows, labeled) ? std::optional<std::size_t>(1) : std::nullopt;
}

// Before every value is taken as a size.
void doubt_the_values(const Reading& file, const Body& body, std::string_view problem) {
  const std::string label = body.header != nullptr ? lowercase(body.header->fields[0]) : "";
  if ((label == "id" || label == "index") && body.width == 1 && numbers_the_rows(body.rows, 0)) {
    file.fail(body.header->line,
              "the file is ambiguous: its only values look like the items' numbers; if they are "
              "sizes, give --from sizes");
  }
  for (const Row& row : body.rows) {
    if (body.width > 2 || row.fields.size() == 1 || !all_numeric(row)) continue;
    file.fail(row.line,
              fmt::format("the values {} are ambiguous: give --from sizes if each is a size, --column N if "
                          "one is, or --size K if they are an edge of a graph; or add a header, such as "
                          "'size,count'",
                          in_quotes(joined(row.fields))));
  }
  if (body.width > 1 && body.rows.size() > 1) {
    file.note(body.rows[0].line,
              fmt::format("read as {}, with every value as a size; --column N takes one column, and "
                          "--as exact-cover reads each row as a set",
                          problem));
  }
}

void tell_columns(const Reading& file, const Body& body, std::size_t column,
                  std::optional<std::size_t> copies, std::string_view problem) {
  const std::string unused = describe_unused(body.header, body.rows, {column, copies.value_or(column)});
  if (unused.empty() &&
      (!file.request().column.empty() || (body.header != nullptr && size_column(*body.header))))
    return;
  file.note(body.header != nullptr ? body.header->line : body.rows[0].line,
            fmt::format("read as {}, with the sizes in {}{}{}; --column names another", problem,
                        describe_column(body.header, column),
                        copies ? " and their copies in " + describe_column(body.header, *copies) : "",
                        unused.empty() ? "" : "; " + unused));
}

}  // namespace

AnyInstance read_sizes(const Reading& file) {
  Rows rows = file.rows();
  const auto stated_heading = file.stated_heading();
  if (rows.size() > stated_heading.value_or(0) + 1 && is_total(rows.back())) {
    file.note(rows.back().line, "read as a total, not an item");
    rows = rows.first(rows.size() - 1);
  }
  const Rows heading = rows.first(stated_heading ? *stated_heading : heading_of_sizes(rows));
  Body body{.rows = rows.subspan(heading.size())};
  body.width = usual_width(body.rows);
  if (!heading.empty() && heading.back().fields.size() >= body.width) body.header = &heading.back();

  const std::string_view problem = packing_asked_for(file).value_or("4-partition");
  const auto column = find_column(file, body);
  for (const Row& row : heading) {
    const bool is_header =
        &row == body.header && (column || stated_heading || (size_column(row) && none_numeric(row)));
    if (!is_header) file.note(row.line, "read as a title or header");
  }
  auto copies = column && body.header != nullptr ? copies_column(*body.header) : std::nullopt;
  if (copies == column) copies.reset();
  if (column) tell_columns(file, body, *column, copies, problem);
  if (!column && !file.is_settled()) doubt_the_values(file, body, problem);

  SizeList sizes(file);
  for (const Row& row : body.rows) {
    if (column) sizes.add_field(row, *column, copies);
    for (std::size_t i = 0; !column && i < row.fields.size(); ++i) sizes.add_field(row, i);
  }
  return std::move(sizes).finish(
      problem, file.request().capacity, body.rows[0].line,
      packing_asked_for(file) ? ""
                              : "; --as 3-partition, or --capacity C for bin-packing, asks another question");
}

}  // namespace gadgetry::foreign
