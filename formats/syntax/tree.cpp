#include <gadgetry/formats/numbers.hpp>
#include <gadgetry/formats/syntax/parsers.hpp>
#include <gadgetry/formats/syntax/tree.hpp>
#include <gadgetry/support/text.hpp>

#include <algorithm>
#include <array>

namespace gadgetry::syntax {
namespace {

std::string_view first_line(std::string_view text) { return text.substr(0, text.find('\n')); }

bool starts_map(std::string_view text) {
  if (!text.starts_with('{')) return false;
  const std::size_t mark = text.find_first_of(":,}");
  return mark != std::string_view::npos && (text[mark] == ':' || mark == 1);
}

// `target:12` or `box 5`. Passing over such a line as a title would change the instance without a word.
bool is_mistyped_key(std::string_view line) {
  constexpr std::array<std::string_view, 7> kOptionalKeys{"target",  "box",  "board",    "universe",
                                                          "binsize", "bins", "secondary"};
  const std::string word = folded_key(line.substr(0, line.find_first_of(" \t:=")));
  return std::find(kOptionalKeys.begin(), kOptionalKeys.end(), word) != kOptionalKeys.end() &&
         line.find_first_of("0123456789[") != std::string_view::npos;
}

struct Body {
  std::size_t offset = 0;
  LineNumber line = 1;
  bool is_flow_map = false;
  std::vector<LineNumber> titles;
};

// Where the keys begin. Up to two lines of plain words may come first, as a title.
std::optional<Body> find_body(std::string_view text) {
  constexpr int kMostTitleLines = 2;
  Body body;
  LineNumber number = 1;
  for (std::size_t at = 0; at < text.size(); ++number) {
    const std::string_view raw = first_line(text.substr(at));
    const std::string_view line = trimmed(raw);
    const std::size_t next = std::min(at + raw.size() + 1, text.size());
    if (starts_map(text.substr(static_cast<std::size_t>(line.data() - text.data())))) {
      return Body{at, number, true, body.titles};
    }
    const bool comment = line.empty() || line.starts_with('#') || line.starts_with("%YAML");
    if (line.starts_with("//") || line.starts_with("/*")) {
      body = {next, number + 1, false, body.titles};
    } else if (line == "---" || line.starts_with("--- ") ||
               (!comment && (starts_with_key(line) || is_mistyped_key(line)))) {
      return body;
    } else if (!comment) {
      body.titles.push_back(number);
      if (std::ssize(body.titles) > kMostTitleLines || line.starts_with("- ") || line.starts_with('[')) break;
      body = {next, number + 1, false, body.titles};
    }
    at = next;
  }
  return std::nullopt;
}

}  // namespace

bool starts_with_key(std::string_view line) {
  const std::size_t colon = line.substr(0, 80).find(':');
  if (colon == std::string_view::npos || colon == 0) return false;
  if (colon + 1 < line.size() && line[colon + 1] != ' ' && line[colon + 1] != '\t' &&
      line[colon + 1] != '[') {
    return false;
  }
  return line.substr(0, colon).find_first_of(",;[{") == std::string_view::npos;
}

bool has_keys(std::string_view text) { return find_body(text).has_value(); }

Tree parse(const Input& input, const SizeLimit& limit, std::int64_t expected_dominoes, const Remark& remark) {
  const Body body = find_body(input.text()).value_or(Body{});
  for (const LineNumber line : body.titles) {
    if (remark) remark(FileError(input.name(), line, "read as a title").what());
  }
  const std::string_view text = input.text().substr(body.offset);
  const auto read_with = [&](const auto& parser) {
    TreeBuilder builder(input, limit, expected_dominoes);
    parser(text, body.line, builder);
    return std::move(builder).finish();
  };
  if (!body.is_flow_map) return read_with(parse_yaml);
  try {
    return read_with(parse_json);
  } catch (const SyntaxError& as_json) {
    // JSON typed by hand, with bare keys or a trailing comma, is still YAML.
    constexpr std::size_t kMostTypedBytes = 1 << 20;
    const bool quoted_keys = text[text.find_first_not_of("{ \t\n")] == '"';
    if (quoted_keys && text.size() > kMostTypedBytes) throw;
    try {
      return read_with(parse_yaml);
    } catch (const SyntaxError&) {
      if (quoted_keys) throw as_json;
      throw;
    }
  }
}

std::string folded_key(std::string_view key) {
  std::string folded = lowercase(trimmed(key));
  std::erase_if(folded, [](char c) { return c == '_' || c == '-' || c == ' '; });
  if (const std::size_t at = folded.find("colour"); at != std::string::npos) folded.erase(at + 4, 1);
  return folded;
}

}  // namespace gadgetry::syntax
