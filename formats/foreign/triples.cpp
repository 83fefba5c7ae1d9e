// One set a row. Its three columns draw on one universe (X3C), or each on its own (a 3-dimensional matching).

#include <gadgetry/formats/foreign/columns.hpp>
#include <gadgetry/formats/foreign/forms.hpp>
#include <gadgetry/formats/foreign/set_rows.hpp>
#include <gadgetry/formats/numbers.hpp>
#include <gadgetry/support/names.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace gadgetry::foreign {
namespace {

/// The names in each of the three columns, and in all together.
struct Axes {
  explicit Axes(const NamedSets& named) {
    for (const auto& set : named.sets) {
      for (std::size_t axis = 0; axis < std::min<std::size_t>(set.size(), 3); ++axis) {
        each[axis].intern(set[axis]);
        all.intern(set[axis]);
      }
    }
  }

  std::size_t size(std::size_t axis) const { return each[axis].names().size(); }
  std::size_t longest() const { return std::max({size(0), size(1), size(2)}); }
  bool share_names() const { return size(0) + size(1) + size(2) > all.names().size(); }
  bool are_equally_long() const { return size(0) == size(1) && size(1) == size(2); }

  std::array<NameTable, 3> each;
  NameTable all;
};

std::size_t first_of_width(Rows rows, std::size_t width) {
  std::size_t at = 0;
  while (rows[at].fields.size() != width) ++at;
  return at;
}

// Whether a header, or a title above it, names a column of numbers with such a word.
bool names_a_column(Rows rows, std::optional<std::size_t> (*find)(const Row&)) {
  const std::size_t width = usual_width(rows);
  return std::ranges::any_of(rows.first(first_of_width(rows, width) + 1), [&](const Row& row) {
    const auto column = find(row);
    return column && row.fields.size() >= width &&
           (is_numeric_column(rows.last(1), *column) || is_mostly_numeric_column(rows, *column));
  });
}

// As under `id,name,cost`: the columns say different things about one item, where a set's would be alike.
bool holds_records(Rows rows) {
  const std::size_t width = usual_width(rows);
  const std::size_t first = first_of_width(rows, width);
  const Row& header = rows[first];
  const Rows below = rows.subspan(first + 1);
  if (below.size() < 3 || !none_numeric(header) || element_columns(header).size() >= 3) return false;
  std::size_t indices = 0;
  std::size_t measures = 0;
  for (std::size_t column = 0; column < width; ++column) {
    const bool index = names_an_index(header.fields[column]);
    indices += index ? 1 : 0;
    measures += !index && is_numeric_column(below, column) ? 1 : 0;
  }
  const bool numbered_sets = width == 4 && indices == 1;
  return measures > 0 && measures < width && !numbered_sets;
}

// Names stay as typed, so "1.0" or "n/a" among plain numbers is an element of its own.
void note_a_stray_name(const Reading& file, const NamedSets& named, const Axes& axes) {
  const auto is_stray = [](const std::string& name) {
    return name.find_first_not_of("0123456789") != std::string::npos;
  };
  if (2 * std::ranges::count_if(axes.all.names(), is_stray) >= std::ssize(axes.all.names())) return;
  for (std::size_t set = 0; set < named.sets.size(); ++set) {
    if (const auto name = std::ranges::find_if(named.sets[set], is_stray); name != named.sets[set].end()) {
      return file.note(named.set_lines[set],
                       in_quotes(*name) + " is read as a name of its own, among numbers");
    }
  }
}

// The options that would read these rows as another question.
std::vector<std::string> other_readings(const Reading& file, const NamedSets& named, const Axes& axes) {
  if (file.is_settled() || !std::ranges::all_of(named.sets, [](const auto& set) { return set.size() == 3; }))
    return {};
  const Rows rows = file.rows().last(named.sets.size());
  const bool headed_xyz = rows.size() < file.rows().size() &&
                          lowercase(joined(file.rows().last(rows.size() + 1)[0].fields, "")).ends_with("xyz");
  const bool may_be_sizes =
      file.request().as.empty() && file.request().expected.empty() && rows.size() % 4 == 0;
  std::vector<std::string> others;
  if (axes.share_names() && (axes.are_equally_long() || headed_xyz)) {
    others.emplace_back(
        "for a 3-dimensional matching, in which each column has its own elements, give --from matching");
  }
  if (may_be_sizes && std::ranges::all_of(rows, all_numeric)) {
    others.emplace_back("if the numbers are sizes, give --from sizes");
  } else if (may_be_sizes &&
             (is_numeric_column(rows, 0) || is_numeric_column(rows, 1) || is_numeric_column(rows, 2))) {
    others.emplace_back("if one column holds sizes, give --column N");
  }
  return others;
}

}  // namespace

bool looks_like_triples(const Reading& file) {
  const Rows rows = file.rows();
  const std::size_t width = usual_width(rows);
  if (file.wants("exact-cover") || (file.request().as == "x3c" && width > 1)) return true;
  if (names_a_column(rows, copies_column)) return false;
  if (file.wants("x3c") && width > 1) return true;
  if (names_a_column(rows, size_column) || holds_records(rows)) return false;
  const Row& header = rows[first_of_width(rows, width)];
  if (width > 1 && none_numeric(rows.back())) return true;
  if (width > 3 && element_columns(header).size() == 3) return true;
  if (width == 4) {
    const std::string label = syntax::folded_key(header.fields[0]);
    return (names_an_index(label) && label != "bin" && label != "item") || !all_numeric(rows.back());
  }
  return width == 3 || (rows.size() == 2 && rows[0].fields.size() == 3 && all_numeric(rows[0]));
}

AnyInstance read_triples(const Reading& file) {
  const NamedSets named = read_set_rows(file);
  if (file.wants("exact-cover")) return named.as_exact_cover(file);
  const Axes axes(named);
  const std::vector<std::string> others = other_readings(file, named, axes);
  if (!others.empty()) file.note(named.line, "read as x3c, one set a row; " + joined(others, "; "));
  note_a_stray_name(file, named, axes);
  const bool other_sizes = std::ranges::any_of(named.sets, [](const auto& set) { return set.size() != 3; });
  return named.as_x3c(file,
                      other_sizes && !file.wants("x3c") ? "; --as exact-cover takes sets of any size" : "");
}

AnyInstance read_matching(const Reading& file) {
  NamedSets named = read_set_rows(file);
  for (std::size_t set = 0; set < named.sets.size(); ++set) {
    if (named.sets[set].size() == 3 && std::ranges::count(named.sets[set], "") == 0) continue;
    file.fail(named.set_lines[set], "a row of a matching has three values");
  }
  Axes axes(named);
  note_a_stray_name(file, named, axes);
  const bool apart = axes.are_equally_long() && !axes.share_names();
  const auto element = [&](std::size_t axis, const std::string& name) {
    return apart ? name : fmt::format("{}.{}", "xyz"[axis], name);
  };
  if (!axes.are_equally_long()) {
    file.note(named.line,
              fmt::format("the columns hold {}, {} and {} different values, so no matching is perfect; the "
                          "shorter ones get elements that no row has",
                          axes.size(0), axes.size(1), axes.size(2)));
  }
  named.universe.emplace();
  const std::size_t length = axes.longest();
  for (std::size_t axis = 0; axis < 3; ++axis) {
    for (auto name = axes.all.names().begin(); axes.size(axis) < length; ++name)
      axes.each[axis].intern(*name);
    for (const std::string& name : axes.each[axis].names()) named.universe->push_back(element(axis, name));
    for (auto& set : named.sets) set[axis] = element(axis, set[axis]);
  }
  return named.as_x3c_unless_asked(file);
}

}  // namespace gadgetry::foreign
