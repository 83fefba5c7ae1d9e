#pragma once  // Internal: may change in any release.

#include <gadgetry/formats/foreign/rows.hpp>

#include <optional>
#include <string>
#include <vector>

/// What the words of a table's header mean.
namespace gadgetry::foreign {

using Columns = std::vector<std::size_t>;

/// The field that says "size"; else "weight" or "length"; else "value".
std::optional<std::size_t> size_column(const Row& header);

/// The field that says "count", "quantity", or the like.
std::optional<std::size_t> copies_column(const Row& header);

/// The fields that say "element 1", "first", or the like.
Columns element_columns(const Row& header);

/// The two fields that say "source" and "target", or the like; else none.
Columns end_columns(const Row& header);

/// Whether a field says "id", or the like.
bool names_an_index(const std::string& field);

/// "Element 2" and "e2" without their numbers.
std::string stem(const std::string& name);

/// For messages: "column 'cost'", or "column 3" if it has no name. There may be no header.
std::string describe_column(const Row* header, std::size_t column);

/// Such as "column 'id' and column 4 are not used"; empty if the rows hold nothing outside `used`.
std::string describe_unused(const Row* header, Rows rows, const Columns& used);

}  // namespace gadgetry::foreign
