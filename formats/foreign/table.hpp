#pragma once  // Internal: may change in any release.

#include <gadgetry/formats/foreign/rows.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace gadgetry::foreign {

struct Table {
  std::vector<Row> rows;            ///< At least one, and none is empty. Any title and header are among them.
  bool is_bracketed = false;        ///< A JSON or YAML list, whose line breaks mean nothing.
  LineNumber doubtful_comment = 0;  ///< The first comment that has the shape of a row, if any has.
};

/// A plain list, without comments, empty rows and empty columns. The separator is the file's commonest,
/// quotes work as in CSV, and each pair of brackets is a row of its own.
Table read_table(const Input& input, const SizeLimit& limit);

bool all_numeric(const Row& row);
bool none_numeric(const Row& row);
bool is_numeric_column(Rows rows, std::size_t column);
bool is_mostly_numeric_column(Rows rows, std::size_t column);

/// Nothing if the field is missing or anything else.
std::optional<std::int64_t> whole_number_in(const Row& row, std::size_t column);

/// The number of fields that most rows have; of two such numbers, that of the later row.
std::size_t usual_width(Rows rows);

}  // namespace gadgetry::foreign
