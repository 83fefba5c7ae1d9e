#include <gadgetry/formats/foreign/table.hpp>
#include <gadgetry/formats/numbers.hpp>
#include <gadgetry/formats/syntax/fields.hpp>
#include <gadgetry/support/text.hpp>

#include <algorithm>
#include <map>

namespace gadgetry::foreign {
namespace {

constexpr char kSpaces = ' ';

bool has_outside_quotes(std::string_view line, char wanted) {
  bool quoted = false;
  return std::any_of(line.begin(), line.end(), [&](char c) {
    if (c == '"') quoted = !quoted;
    return !quoted && c == wanted;
  });
}

std::string_view without_comment(std::string_view line) {
  if (line.find('"') != std::string_view::npos) return line;
  return line.substr(0, std::min({line.find(" # "), line.find("\t# "), line.find(" // ")}));
}

char find_separator(std::string_view text) {
  std::map<char, int> lines_with;
  int sampled = 0;
  for (Lines lines(text); sampled < 10'000 && lines.next();) {
    if (lines.is_comment()) continue;
    if (lines.text().size() == 5 && lowercase(lines.text()).starts_with("sep=")) return lines.text()[4];
    ++sampled;
    lines.take_in_quoted_breaks("\t;|,");
    for (const char c : {'\t', ';', '|', ','}) {
      lines_with[c] += has_outside_quotes(without_comment(lines.text()), c) ? 1 : 0;
    }
  }
  char best = kSpaces;
  for (const char c : {'\t', ';', '|', ','}) {
    if (2 * lines_with[c] >= sampled && lines_with[c] > lines_with[best]) best = c;
  }
  return best;
}

std::vector<std::string> split_fields(std::string_view line, char separator) {
  std::vector<std::string> fields;
  for (bool more = true; more;) {
    while (line.starts_with(' ') || (separator != '\t' && line.starts_with('\t'))) line.remove_prefix(1);
    std::string field;
    const bool quoted = line.starts_with('"');
    if (quoted) {
      std::size_t at = 1;
      for (; at < line.size() && (line[at] != '"' || line.substr(at).starts_with("\"\"")); ++at) {
        if (line[at] == '"') ++at;
        field += line[at];
      }
      if (at >= line.size()) throw InputError("a quotation mark is not closed");
      line.remove_prefix(at + 1);
    }
    const std::size_t end = separator == kSpaces ? line.find_first_of(" \t") : line.find(separator);
    fields.push_back(field.append(trimmed(line.substr(0, end))));
    more = end != std::string_view::npos;
    if (more) line.remove_prefix(end + 1);
  }
  // Spreadsheets pad short rows.
  while (!fields.empty() && fields.back().empty()) fields.pop_back();
  return fields;
}

// `{1, 2, 3}, {4, 5, 6}` is two rows.
std::vector<std::string_view> bracketed_parts(std::string_view line) {
  constexpr std::string_view kBrackets = "{}[]()";
  const std::size_t last = line.find_last_not_of(",; ");
  if (last == std::string_view::npos || kBrackets.find(line[0]) == std::string_view::npos ||
      kBrackets.find(line[last]) == std::string_view::npos) {
    return {line};
  }
  std::vector<std::string_view> parts;
  while (!line.empty()) {
    parts.push_back(trimmed(line.substr(0, line.find_first_of(kBrackets))));
    line.remove_prefix(std::min(line.find_first_of(kBrackets), line.size() - 1) + 1);
  }
  return parts;
}

// A list in JSON or YAML, whose line breaks mean nothing.
std::optional<std::vector<Row>> rows_of_keyless_list(const Input& input, const SizeLimit& limit) {
  const auto start = keyless_list_start(input.text());
  if (!start) return std::nullopt;
  syntax::Tree tree;
  try {
    tree = syntax::parse(input, limit);
  } catch (const FileError&) {
    if (start->starts_with("- ") || *start == "[" || start->starts_with("[[")) throw;
    return std::nullopt;
  }
  std::vector<Row> rows;
  for (const syntax::Value& entry : syntax::Value(input, tree.root).list("the file")) {
    rows.push_back({entry.node().line,
                    entry.node().is_scalar() ? std::vector{entry.node().text} : entry.names("a row")});
  }
  std::erase_if(rows, [](const Row& row) { return row.fields.empty(); });
  return rows;
}

void drop_empty_first_columns(std::vector<Row>& rows) {
  const auto leading_empties = [](const Row& row) {
    return std::find_if(row.fields.begin(), row.fields.end(),
                        [](const std::string& field) { return !field.empty(); }) -
           row.fields.begin();
  };
  // The last row is data, where the first may be a title.
  const std::ptrdiff_t indent = leading_empties(rows.back());
  for (Row& row : rows) {
    row.fields.erase(row.fields.begin(), row.fields.begin() + std::min(indent, leading_empties(row)));
  }
}

// `#1,2,3` may be a row that is switched off, or one whose first name starts with the mark.
std::size_t width_as_a_row(std::string_view comment, char separator) {
  const std::size_t first_word = comment.find_first_not_of("#%/");
  if (first_word == std::string_view::npos || comment[first_word] == ' ') return 0;
  return words(comment, std::string_view(&separator, 1)).size();
}

}  // namespace

Table read_table(const Input& input, const SizeLimit& limit) {
  if (auto rows = rows_of_keyless_list(input, limit); rows && !rows->empty()) {
    return {.rows = std::move(*rows), .is_bracketed = true};
  }
  const char separator = find_separator(input.text());
  std::vector<Row> rows;
  std::map<std::size_t, LineNumber> first_comment_of_width;
  std::int64_t values = 0;
  for (Lines lines(input.text()); lines.next();) {
    if (lines.is_comment())
      first_comment_of_width.emplace(width_as_a_row(lines.text(), separator), lines.number());
    if (lines.is_comment() || (rows.empty() && lowercase(lines.text().substr(0, 4)) == "sep=")) continue;
    lines.take_in_quoted_breaks(separator == kSpaces ? " \t" : std::string_view(&separator, 1));
    input.at_line(lines.number(), [&] {
      limit.check_entries(values + std::count(lines.text().begin(), lines.text().end(), separator),
                          "values so far");
      for (const std::string_view part : bracketed_parts(trimmed(without_comment(lines.text())))) {
        if (part.find_first_not_of(",; \t") == std::string_view::npos) continue;
        Row row{lines.number(), split_fields(part, separator)};
        values += std::ssize(row.fields);
        if (!row.fields.empty()) rows.push_back(std::move(row));
      }
    });
  }
  if (rows.empty()) input.fail(1, "the file holds no values");
  drop_empty_first_columns(rows);
  const std::size_t width = usual_width(rows);
  return {.rows = std::move(rows), .doubtful_comment = width > 1 ? first_comment_of_width[width] : 0};
}

bool all_numeric(const Row& row) {
  return std::all_of(row.fields.begin(), row.fields.end(),
                     [](const std::string& field) { return looks_numeric(field); });
}

bool none_numeric(const Row& row) {
  return std::none_of(row.fields.begin(), row.fields.end(), looks_numeric);
}

bool is_numeric_column(Rows rows, std::size_t column) {
  return std::all_of(rows.begin(), rows.end(), [&](const Row& row) {
    return column < row.fields.size() && looks_numeric(row.fields[column]);
  });
}

bool is_mostly_numeric_column(Rows rows, std::size_t column) {
  const auto is_number = [&](const Row& row) { return is_numeric_column(Rows(&row, 1), column); };
  return 2 * std::ranges::count_if(rows, is_number) > std::ssize(rows);
}

std::optional<std::int64_t> whole_number_in(const Row& row, std::size_t column) {
  if (column >= row.fields.size() || !looks_numeric(row.fields[column])) return std::nullopt;
  try {
    return parse_whole_number(row.fields[column], "");
  } catch (const InputError&) {
    return std::nullopt;
  }
}

std::size_t usual_width(Rows rows) {
  std::map<std::size_t, int> rows_of_width;
  std::size_t usual = 0;
  for (const Row& row : rows) {
    if (const int count = ++rows_of_width[row.fields.size()]; count >= rows_of_width[usual]) {
      usual = row.fields.size();
    }
  }
  return usual;
}

}  // namespace gadgetry::foreign
