#include <gadgetry/formats/foreign/rows.hpp>
#include <gadgetry/formats/numbers.hpp>
#include <gadgetry/support/text.hpp>

#include <algorithm>
#include <set>
#include <utility>

namespace gadgetry::foreign {

bool Lines::next() {
  number_ += std::exchange(breaks_taken_in_, 0);
  while (!rest_.empty()) {
    const std::string_view line = rest_.substr(0, rest_.find('\n'));
    rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
    ++number_;
    text_ = trimmed(line);
    if (!text_.empty()) return true;
  }
  return false;
}

bool Lines::is_comment() const {
  if (text_.starts_with('#')) return !is_missing_value(text_.substr(0, text_.find_first_of(",;|\t")));
  return text_.starts_with('%') || text_.starts_with("//");
}

void Lines::take_in_quoted_breaks(std::string_view separators) {
  const std::string_view all(text_.data(),
                             static_cast<std::size_t>(rest_.data() - text_.data()) + rest_.size());
  const auto separates = [&](char c) { return separators.find(c) != std::string_view::npos; };
  bool cell_starts = true;
  for (std::size_t at = 0; at < text_.size(); ++at) {
    if (!cell_starts || all[at] != '"') {
      cell_starts = separates(all[at]) || (cell_starts && all[at] == ' ');
      continue;
    }
    cell_starts = false;
    at = all.find('"', at + 1);
    while (at != std::string_view::npos && all.substr(at).starts_with("\"\"")) at = all.find('"', at + 2);
    if (at == std::string_view::npos) return;
    if (at < text_.size()) continue;
    // A mark that does not end its cell opens another one, so the first was left open.
    const std::size_t line_end = std::min(all.find('\n', at), all.size());
    if (!trimmed(all.substr(at + 1, line_end - at - 1)).empty() && !separates(all[at + 1])) return;
    const std::string_view added = all.substr(text_.size(), line_end - text_.size());
    breaks_taken_in_ += std::count(added.begin(), added.end(), '\n');
    text_ = trimmed(all.substr(0, line_end));
    rest_ = all.substr(std::min(line_end + 1, all.size()));
  }
}

std::optional<std::string_view> keyless_list_start(std::string_view text) {
  Lines lines(text);
  while (lines.next() && (lines.is_comment() || lines.text() == "---")) continue;
  if (!lines.text().starts_with('[') && !lines.text().starts_with("- ")) return std::nullopt;
  return lines.text();
}

std::vector<std::string> words(std::string_view line, std::string_view also) {
  constexpr std::string_view kNoBreakSpace = "\u00a0";
  std::vector<std::string> found;
  bool in_word = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char c = line[at];
    const bool no_break = line.substr(at).starts_with(kNoBreakSpace);
    if (no_break) ++at;
    const bool separates = no_break || c == ' ' || c == '\t' || also.find(c) != std::string_view::npos;
    if (!separates && !in_word) found.emplace_back();
    if (!separates) found.back() += c;
    in_word = !separates;
  }
  return found;
}

std::vector<std::string> tagged_words(std::string_view line) {
  std::vector<std::string> found = words(line.substr(0, line.find('#')), ",;|\"");
  if (!found.empty()) found[0] = lowercase(found[0]);
  return found;
}

std::vector<std::string> find_tagged_header(Lines& lines) {
  constexpr int kMostTitleLines = 2;
  for (int titles = 0; titles <= kMostTitleLines && lines.next() && !lines.is_bar_comment();) {
    auto fields = tagged_words(lines.text().substr(0, 200));
    if (lines.is_comment() || fields.empty() || fields[0] == "c") continue;
    if (fields[0] == "n" && fields.size() == 2 && looks_numeric(fields[1])) return fields;
    if (fields[0] == "p" && fields.size() >= 4 && has_letter(fields[1]) &&
        std::all_of(fields.begin() + 2, fields.end(), looks_numeric)) {
      return fields;
    }
    if (fields[0][0] != 'c' || has_letter(fields[0].substr(1, 1))) ++titles;
  }
  return {};
}

bool is_missing_value(std::string_view field) {
  static const std::set<std::string> known{"nan",    "inf",   "infinity", "na",      "n/a",
                                           "null",   "none",  "#n/a",     "#div/0!", "#value!",
                                           "#name?", "#ref!", "#num!",    "#null!"};
  return known.contains(lowercase(field.substr(0, 10)));
}

bool has_letter(std::string_view text) {
  return std::any_of(text.begin(), text.end(), [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || static_cast<unsigned char>(c) >= 0xc3;
  });
}

}  // namespace gadgetry::foreign
