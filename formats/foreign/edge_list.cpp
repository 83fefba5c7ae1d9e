// A graph as one edge a row. A row with one name is a vertex, which needs no edge.

#include <gadgetry/formats/foreign/columns.hpp>
#include <gadgetry/formats/foreign/forms.hpp>
#include <gadgetry/problems/dominating_set.hpp>
#include <gadgetry/support/names.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace gadgetry::foreign {
namespace {

constexpr std::size_t kMostHeadingRows = 4;

bool shares_names(const Row& row, Rows others) {
  const std::set<std::string> names(row.fields.begin(), row.fields.end());
  return std::ranges::any_of(others, [&](const Row& other) {
    return std::ranges::any_of(other.fields, [&](const std::string& name) { return names.contains(name); });
  });
}

// How many rows are titles or a header: those down to one that names the ends, and words above numbers.
std::size_t guess_heading(const Reading& file) {
  const Rows rows = file.rows();
  const std::size_t most = std::min(kMostHeadingRows, rows.size() - 1);
  for (std::size_t at = 0; at < most; ++at) {
    if (!end_columns(rows[at]).empty() && !shares_names(rows[at], rows.subspan(at + 1))) return at + 1;
  }
  std::size_t first = 0;
  while (first < most && !whole_number_in(rows[first], 0) && has_letter(joined(rows[first].fields))) ++first;
  if (is_numeric_column(rows.subspan(first), 0) &&
      (first == 0 || !shares_names(rows[first - 1], rows.subspan(first))))
    return first;
  if (most == 0 || shares_names(rows[0], rows.subspan(1))) return 0;
  if (rows[0].fields.size() > usual_width(rows) || rows[0].fields[0].find(' ') != std::string::npos) {
    if (rows[0].fields.size() != usual_width(rows)) return 1;
  }
  file.note(rows[0].line, "read as a part of the graph; if it is a header, give --header yes");
  return 0;
}

// The vertices that a first row `n`, `n m` or `n n m` states, if the rest agrees with it.
std::optional<std::vector<std::string>> counted_vertices(const Reading& file, Rows rows) {
  const Row& counts = rows[0];
  const std::size_t fields = counts.fields.size();
  const auto vertices = whole_number_in(counts, 0);
  if (!vertices || rows.size() < 2 || fields > 3 || (fields == 3 && whole_number_in(counts, 1) != vertices) ||
      (fields > 1 && whole_number_in(counts, fields - 1) != std::ssize(rows) - 1)) {
    return std::nullopt;
  }
  std::set<std::int64_t> ends;
  for (const Row& row : rows.subspan(1)) {
    for (const std::size_t column : {0, 1}) {
      const auto end = whole_number_in(row, column);
      if (!end || *end < 0 || row.fields[column] != std::to_string(*end)) return std::nullopt;
      ends.insert(*end);
    }
  }
  const std::int64_t first = ends.contains(0) ? 0 : 1;
  if (*ends.rbegin() - first >= *vertices) return std::nullopt;
  file.input().at_line(counts.line, [&] { file.limit().check_names(*vertices, "vertices"); });
  file.note(counts.line,
            fmt::format("read as the size of a graph of {}; if it is a part of the graph, give --header no",
                        counted(*vertices, "vertex", "vertices")));
  return numbered_names(static_cast<std::size_t>(*vertices), static_cast<std::size_t>(first));
}

// Numbered vertices go in their order, and a gap may be a vertex that was meant to have no edge.
void order_numbers(const Reading& file, std::vector<std::string>& vertices, LineNumber line) {
  const auto is_number = [](const std::string& name) {
    return name.size() < 19 && !name.empty() && name.find_first_not_of("0123456789") == std::string::npos;
  };
  if (!std::ranges::all_of(vertices, is_number)) return;
  std::ranges::stable_sort(vertices, {}, [](const std::string& name) { return std::stoll(name); });
  if (std::stoll(vertices.back()) - std::min(std::stoll(vertices.front()), 1LL) >= std::ssize(vertices)) {
    file.note(line,
              "numbers that no row holds are not vertices; give a vertex that has no edge a row of its own");
  }
}

// Beyond its ends a row may hold a weight, or attributes in braces. More would be a list of neighbors.
void refuse_other_lists(const Reading& file, Rows rows) {
  const std::size_t width = usual_width(rows);
  const auto is_binary = [](const Row& row) {
    return row.fields.size() == 3 &&
           std::ranges::all_of(row.fields, [](const auto& bit) { return bit == "0" || bit == "1"; });
  };
  const bool matrix = rows.size() == 3 && std::ranges::all_of(rows, is_binary);
  for (const Row& row : rows) {
    const std::size_t fields = row.fields.size();
    if (fields == 1 || (fields == 2 && width <= 2) || (fields > 2 && row.fields[2].starts_with('{')))
      continue;
    if (fields == 3 && width == 3 && !matrix && is_numeric_column(Rows(&row, 1), 2)) continue;
    file.fail(
        row.line,
        fmt::format("expected the two ends of an edge, with a weight in every row or in none, but found "
                    "{}; a header 'source,target' lets other columns pass",
                    in_quotes(joined(row.fields, " "))));
  }
}

}  // namespace

bool looks_like_edges(const Reading& file) {
  const Rows rows = file.rows();
  const std::size_t width = usual_width(rows);
  if (file.request().size || file.wants("dominating-set")) {
    return std::ranges::any_of(rows.last(std::max<std::size_t>(rows.size() - 1, 1)),
                               [](const Row& row) { return row.fields.size() > 1; });
  }
  if (!file.request().expected.empty()) return false;
  return (!end_columns(rows[0]).empty() && rows[0].fields.size() == 2) ||
         (width == 2 && std::ranges::all_of(rows, none_numeric));
}

AnyInstance read_edges(const Reading& file) {
  const auto stated = file.stated_heading();
  const Rows heading = file.rows().first(stated ? *stated : guess_heading(file));
  Rows rows = file.rows().subspan(heading.size());
  const Row* header =
      !heading.empty() && heading.back().fields.size() >= usual_width(rows) ? &heading.back() : nullptr;
  for (const Row& row : heading) file.note(row.line, &row == header ? "read as a header" : "read as a title");

  const auto counted_names = stated ? std::nullopt : counted_vertices(file, rows);
  if (counted_names) rows = rows.subspan(1);
  Columns ends = header != nullptr ? end_columns(*header) : Columns{};
  if (ends.empty()) {
    refuse_other_lists(file, rows);
    ends = {0, 1};
  }
  if (const std::string unused = describe_unused(header, rows, ends); !unused.empty()) {
    file.note(rows[0].line, "read as the edges of a graph, for dominating-set; " + unused);
  }

  NameTable names;
  std::vector<std::vector<std::string>> edges;
  for (const Row& row : rows) {
    std::vector<std::string> edge;
    for (const std::size_t column : ends) {
      if (column < row.fields.size() && !row.fields[column].empty()) edge.push_back(row.fields[column]);
    }
    if (edge.empty() || (edge.size() == 1 && row.fields.size() > 1))
      file.fail(row.line, "an end of this edge is missing");
    for (const std::string& name : edge) names.intern(name);
    if (edge.size() == 2) edges.push_back(std::move(edge));
  }
  if (const auto lone = std::ranges::find(rows, 1U, [](const Row& row) { return row.fields.size(); });
      lone != rows.end()) {
    file.note(lone->line, "a row with one name is read as a vertex");
  }
  std::vector<std::string> vertices = counted_names.value_or(names.names());
  if (!counted_names) order_numbers(file, vertices, rows[0].line);
  if (!file.request().size) {
    file.fail(rows[0].line,
              "read as the edges of a graph, the file does not say how many vertices may dominate it; "
              "give --size K, or --as exact-cover if each row is a set");
  }
  return file.validated("", {}, rows[0].line,
                        [&] { return DominatingSet::from_names(vertices, edges, *file.request().size); });
}

}  // namespace gadgetry::foreign
