// BPPLIB: the item count, the capacity, and then a size a line, or a size and its number of copies.

#include <gadgetry/formats/foreign/columns.hpp>
#include <gadgetry/formats/foreign/forms.hpp>
#include <gadgetry/formats/foreign/size_list.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace gadgetry::foreign {
namespace {

// Whether the rows would also do as a plain list, with the count and the capacity as two more sizes.
bool is_valid_as_a_list(const Reading& file, Rows rows) {
  const std::size_t per_bin = file.wants("3-partition") ? 3 : 4;
  if (file.wants("bin-packing") || rows.size() % per_bin != 0) return false;
  const auto bins = static_cast<std::int64_t>(rows.size() / per_bin);
  std::int64_t remainder = 0;
  for (const Row& row : rows) {
    const auto size = whole_number_in(row, 0);
    if (row.fields.size() != 1 || size <= 0) return false;
    remainder = (remainder + *size % bins) % bins;
  }
  return remainder == 0;
}

}  // namespace

bool looks_like_bpplib(const Reading& file) {
  const std::size_t heading = heading_of_sizes(file.rows());
  const Rows rows = file.rows().subspan(heading);
  if (rows.size() < 3 || rows[0].fields.size() != 1 || rows[1].fields.size() != 1) return false;
  const auto count = whole_number_in(rows[0], 0);
  const auto capacity = whole_number_in(rows[1], 0);
  const Rows items = rows.subspan(2);
  const bool counted_right = count == std::ssize(items);
  const bool all_fit =
      std::ranges::all_of(items, [&](const Row& row) { return whole_number_in(row, 0) <= capacity; });
  const bool called_a_list =
      file.table().is_bracketed || (heading > 0 && size_column(file.rows()[heading - 1]));
  if (is_valid_as_a_list(file, rows)) return counted_right && all_fit && !called_a_list;
  if (counted_right) return true;
  const bool counted_nearly = count >= std::ssize(items) / 2 && count <= 2 * std::ssize(items);
  const bool has_copies = std::ranges::all_of(items, [](const Row& row) { return row.fields.size() == 2; });
  return all_fit && !called_a_list &&
         (counted_nearly || has_copies || packing_asked_for(file) == "bin-packing");
}

AnyInstance read_bpplib(const Reading& file) {
  const std::size_t heading = heading_of_sizes(file.rows());
  for (const Row& row : file.rows().first(heading)) file.note(row.line, "read as a title");
  const Rows rows = file.rows().subspan(heading);
  if (rows.size() < 2 || rows[0].fields.size() != 1 || rows[1].fields.size() != 1) {
    file.fail(rows[0].line, "BPPLIB starts with the item count and the capacity, each on a line of its own");
  }
  const std::int64_t count = file.number(rows[0], 0, "the item count");
  const std::int64_t capacity = file.number(rows[1], 0, "the capacity");
  SizeList sizes(file);
  for (const Row& row : rows.subspan(2)) {
    if (row.fields.size() > 2) file.fail(row.line, "expected a size, or a size and its number of copies");
    sizes.add_field(row, 0, row.fields.size() == 2 ? std::optional<std::size_t>(1) : std::nullopt);
  }

  const bool counted_right = count == sizes.count() || count == std::ssize(rows) - 2;
  const bool in_doubt = !file.is_settled() && (!counted_right || is_valid_as_a_list(file, rows));
  const auto asked = packing_asked_for(file);
  const bool four_to_a_bin = !asked && sizes.comes_to(4, capacity);
  const std::string_view problem = asked.value_or(four_to_a_bin ? "4-partition" : "bin-packing");
  if (in_doubt) {
    file.note(rows[0].line,
              fmt::format("read as BPPLIB, for {}: {} is the item count and {} the capacity; if they "
                          "are sizes too, give --from sizes",
                          problem, count, capacity));
  }
  if (!counted_right) file.check_count(rows[0].line, count, std::ssize(rows) - 2, "size");
  if (four_to_a_bin) {
    file.note(rows[0].line,
              "read as 4-partition, which imposes exactly four items to a bin; --as bin-packing lifts that");
  }
  return std::move(sizes).finish(problem, capacity, rows[1].line);
}

}  // namespace gadgetry::foreign
