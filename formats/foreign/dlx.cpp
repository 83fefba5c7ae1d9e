#include <gadgetry/formats/foreign/forms.hpp>
#include <gadgetry/formats/foreign/rows.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

namespace gadgetry::foreign {
namespace {

// Our own export keeps a name that DLX1 cannot hold in a comment: | item 7 is "a long name"
void note_real_name(std::string_view comment, const Input& input,
                    std::map<std::string, std::string>& real_names) {
  const auto fields = words(comment);
  if (fields.size() < 5 || fields[1] != "item" || fields[3] != "is" || !fields[4].starts_with('"')) return;
  try {
    const Input quoted(input.name(), fmt::format("{{\"name\": {}}}", comment.substr(comment.find('"'))));
    real_names[fields[2]] = syntax::parse(quoted, {}).root.children.at(1).text;
  } catch (const std::exception&) {
    // Then it is only a comment.
  }
}

// The line of item names shares its names with the options; a title does not.
bool starts_with_title(const std::vector<Row>& rows) {
  if (rows.size() < 3 || rows[1].fields.size() <= 3) return false;
  const std::set<std::string> first(rows[0].fields.begin(), rows[0].fields.end());
  const auto listed = [&](const std::string& name) { return first.contains(name); };
  return 2 * std::count_if(rows[1].fields.begin(), rows[1].fields.end(), listed) < std::ssize(rows[1].fields);
}

}  // namespace

X3C read_dlx(const Input& input, const ReadRequest& options) {
  std::vector<Row> rows;
  std::map<std::string, std::string> real_names;
  for (Lines lines(input.text()); lines.next();) {
    input.at_line(lines.number(), [&] { options.limit.check_names(std::ssize(rows), "options so far"); });
    if (lines.text().starts_with('|')) {
      note_real_name(lines.text(), input, real_names);
    } else if (!lines.text().starts_with("# ")) {
      rows.push_back({lines.number(), words(lines.text(), ",;")});
      if (rows.back().fields.empty()) rows.pop_back();
    }
  }
  if (rows.empty()) input.fail(1, "there is no line of item names");
  if (starts_with_title(rows)) {
    remark(input, options, rows[0].line, "read as a title");
    rows.erase(rows.begin());
  }

  std::vector<std::string>& items = rows[0].fields;
  if (items.back() == "|") items.pop_back();
  if (const auto bar = std::find(items.begin(), items.end(), "|"); bar != items.end()) {
    input.fail(rows[0].line,
               fmt::format("not X3C: there are secondary items ({}), but X3C covers every element",
                           in_quotes(joined({bar + 1, items.end()}, " "))));
  }
  std::vector<std::vector<std::string>> sets;
  std::vector<LineNumber> set_lines;
  for (Row& row : rows) {
    for (std::string& name : row.fields) {
      if (const auto real = real_names.find(name); real != real_names.end()) name = real->second;
    }
    if (&row == &rows[0]) continue;
    sets.push_back(std::move(row.fields));
    set_lines.push_back(row.line);
  }
  return validated(input, "sets", set_lines, rows[0].line, [&] { return X3C::from_names(items, sets); });
}

}  // namespace gadgetry::foreign
