#include <gadgetry/formats/foreign/forms.hpp>

#include <algorithm>
#include <set>

namespace gadgetry::foreign {
namespace {

constexpr std::size_t kLinesSampled = 100;
constexpr std::size_t kMostTitleLines = 1;

bool counts_up(const Row& row) {
  const auto first = whole_number_in(row, 0);
  if (!first || *first < 0 || *first > 1) return false;
  for (std::size_t i = 1; i < row.fields.size(); ++i) {
    if (whole_number_in(row, i) != *first + static_cast<std::int64_t>(i)) return false;
  }
  return true;
}

// A line of different names, from which the lines below take all of theirs.
bool lists_the_items(const Reading& file, const Row& items, Rows options) {
  const std::set<std::string> names(items.fields.begin(), items.fields.end());
  if (names.size() < items.fields.size()) return false;
  const auto is_option = [&](const Row& row) {
    return std::ranges::all_of(row.fields, [&](const std::string& name) {
      return name != "|" &&
             names.contains(name.substr(0, names.contains(name) ? name.size() : name.find(':')));
    });
  };
  const auto is_shorter = [&](const Row& row) { return row.fields.size() < names.size(); };
  if (!is_option(options[0])) return false;
  // Among numbers it could be chance, so more must speak for it.
  const bool numbers = all_numeric(items) && !file.wants("exact-cover");
  if (names.size() > 4 && is_shorter(options[0]) && (!numbers || options[0].fields.size() == 3)) return true;
  return std::ranges::all_of(options, is_option) && std::ranges::any_of(options, is_shorter) &&
         (!numbers || (counts_up(items) && options.size() > 1 && std::ranges::all_of(options, is_shorter) &&
                       usual_width(options) > 1));
}

}  // namespace

bool opens_with_dlx_comment(const Reading& file) {
  Lines lines(file.text());
  return lines.next() && lines.is_bar_comment();
}

bool looks_like_dlx(const Reading& file) {
  std::vector<Row> rows;
  for (Lines lines(file.text()); rows.size() < kLinesSampled && lines.next();) {
    if (lines.is_bar_comment() && rows.size() <= kMostTitleLines + 1) return true;
    if (!lines.is_comment() && !lines.text().starts_with('|'))
      rows.push_back({lines.number(), words(lines.text())});
  }
  for (std::size_t first = 0; first <= kMostTitleLines && first + 1 < rows.size(); ++first) {
    if (all_numeric(rows[first]) && file.wants("4-partition")) continue;
    if (lists_the_items(file, rows[first], Rows(rows).subspan(first + 1))) return true;
  }
  return false;
}

}  // namespace gadgetry::foreign
