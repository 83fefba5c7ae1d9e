#include <gadgetry/formats/foreign/forms.hpp>
#include <gadgetry/formats/foreign/table.hpp>
#include <gadgetry/formats/numbers.hpp>

#include <algorithm>

namespace gadgetry::foreign {
namespace {

// BPPLIB opens with the item count and the capacity. A plain list of sizes has a multiple of four lines,
// and BPPLIB for 4-Partition two more, so no file is valid as both.
bool is_bpplib(const std::vector<Row>& rows) {
  const auto first = std::find_if(rows.begin(), rows.end(), all_numeric);
  const std::int64_t lines = rows.end() - first;
  if (lines < 3 || first[0].fields.size() != 1 || first[1].fields.size() != 1) return false;
  try {
    const auto number = [](const Row& row) { return parse_whole_number(row.fields[0], ""); };
    const std::int64_t count = number(first[0]);
    const bool capacity_is_largest =
        std::all_of(first + 2, rows.end(), [&](const Row& row) { return number(row) < number(first[1]); });
    if (lines % 4 == 0 && rows.back().fields.size() == 1) {
      std::uint64_t remainder = 0;
      for (auto row = first; row != rows.end(); ++row) remainder = (remainder + number(*row)) % (lines / 4);
      if (remainder == 0) return false;
    }
    return count == lines - 2 || (lines % 4 != 0 && capacity_is_largest && count % 4 == 0 && count > 0);
  } catch (const InputError&) {
    return first[0].fields[0] == std::to_string(lines - 2);
  }
}

bool holds_triples(const std::vector<Row>& rows) {
  const std::size_t width = usual_width(rows);
  const auto header =
      std::find_if(rows.begin(), rows.end(), [&](const Row& row) { return row.fields.size() == width; });
  for (auto row = rows.begin(); row <= header; ++row) {
    const auto column = size_column(*row);
    const auto& last = rows.back().fields;
    if (column && row->fields.size() >= width && *column < last.size() && looks_numeric(last[*column])) {
      return false;
    }
  }
  const auto& last_row = rows.back().fields;
  if (width > 1 && std::none_of(last_row.begin(), last_row.end(), looks_numeric)) return true;
  if (width > 3 && element_columns(*header).size() == 3) return true;
  if (width == 4) {
    const bool numbered_sets =
        names_an_index(header->fields[0]) && syntax::folded_key(header->fields[0]) != "bin";
    return (numbered_sets && !all_numeric(*header) && syntax::folded_key(header->fields[0]) != "item") ||
           !all_numeric(rows.back());
  }
  return width == 3 || (rows.size() == 2 && rows[0].fields.size() == 3 && all_numeric(rows[0]));
}

}  // namespace

AnyInstance read_list(const Input& input, const std::string& form, const ReadRequest& options) {
  std::vector<Row> rows = read_table(input, options.limit);
  const bool open = form == "csv";
  if (form == "bpplib" || (open && is_bpplib(rows))) return bpplib_from(std::move(rows), input, options);
  if (form == "sizes") return sizes_from(std::move(rows), input, options, /*stated=*/true);
  const bool triples = !open || holds_triples(rows) || (options.expected == "x3c" && usual_width(rows) > 1);
  if (!triples) return sizes_from(std::move(rows), input, options, /*stated=*/false);
  if (open && options.expected.empty() && rows.size() % 4 == 0 &&
      std::all_of(rows.begin(), rows.end(), all_numeric)) {
    remark(input, options, rows[0].line,
           "three numbers a line are read as triples; if they are sizes, give --from sizes");
  }
  return triples_from(std::move(rows), input, options);
}

}  // namespace gadgetry::foreign
