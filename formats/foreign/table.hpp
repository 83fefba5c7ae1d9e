#pragma once

#include <gadgetry/formats/foreign/rows.hpp>
#include <gadgetry/problems/four_partition.hpp>
#include <gadgetry/problems/x3c.hpp>

namespace gadgetry::foreign {

/// The rows of a plain list, without comments, empty rows and empty columns. The separator is the file's
/// commonest, quotes work as in CSV, and each pair of brackets is a row of its own.
std::vector<Row> read_table(const Input& input, const SizeLimit& limit);

/// Each takes the table with any title and header still in it.
FourPartition sizes_from(std::vector<Row> rows, const Input& input, const ReadRequest& options, bool stated);
X3C triples_from(std::vector<Row> rows, const Input& input, const ReadRequest& options);
FourPartition bpplib_from(std::vector<Row> rows, const Input& input, const ReadRequest& options);

bool all_numeric(const Row& row);

/// The number of fields that most rows have; of two such numbers, that of the later row.
std::size_t usual_width(const std::vector<Row>& rows);

/// The position of the header's field that says "size", or the like.
std::optional<std::size_t> size_column(const Row& header);

/// The positions of the header's fields that say "element 1", "first", or the like.
std::vector<std::size_t> element_columns(const Row& header);

/// Whether a header's field says "id", or the like.
bool names_an_index(const std::string& field);

}  // namespace gadgetry::foreign
