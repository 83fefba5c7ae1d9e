#include <gadgetry/formats/foreign/columns.hpp>
#include <gadgetry/formats/foreign/reading.hpp>
#include <gadgetry/formats/numbers.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace gadgetry::foreign {

const Table& Reading::table() const {
  if (table_) return *table_;
  table_ = read_table(input_, limit());
  if (table_->doubtful_comment != 0) {
    note(table_->doubtful_comment, "read as a comment; if it is a row, put its first value in quotes");
  }
  const Row& first = table_->rows[0];
  if (table_->rows.size() == 1 && none_numeric(first) && !request_.header && !wants("x3c") &&
      (size_column(first) || !end_columns(first).empty())) {
    fail(first.line, "this line reads as a header, and nothing follows it; if it is data, give --header no");
  }
  return *table_;
}

std::optional<std::size_t> Reading::stated_heading() const {
  if (!request_.header) return std::nullopt;
  if (!*request_.header) return 0;
  const std::size_t width = usual_width(rows());
  std::size_t header = 0;
  while (rows()[header].fields.size() < width) ++header;
  if (header + 1 == rows().size())
    fail(rows()[header].line, "this line is the header, and nothing follows it");
  return header + 1;
}

std::int64_t Reading::number(const Row& row, std::size_t column, std::string_view what) const {
  if (column >= row.fields.size()) fail(row.line, fmt::format("{} is missing", what));
  return input_.at_line(row.line, [&] { return parse_whole_number(row.fields[column], what); });
}

void Reading::note(LineNumber line, std::string_view text) const {
  if (request_.remark) request_.remark(FileError(input_.name(), line, text).what());
}

void Reading::warn(LineNumber line, std::string_view text) const {
  if (!request_.warn) return note(line, text);
  request_.warn(FileError(input_.name(), line, text).what());
}

void Reading::check_count(LineNumber line, std::int64_t stated, std::int64_t found,
                          std::string_view noun) const {
  if (stated == found) return;
  warn(line, fmt::format("this line states {}, but the file has {}; it is read as it stands",
                         counted(stated, noun), with_commas(found)));
}

}  // namespace gadgetry::foreign
