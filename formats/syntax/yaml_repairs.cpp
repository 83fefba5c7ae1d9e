#include <gadgetry/formats/syntax/tree.hpp>
#include <gadgetry/formats/syntax/yaml_repairs.hpp>
#include <gadgetry/support/text.hpp>

#include <algorithm>
#include <optional>

namespace gadgetry::syntax {
namespace {

std::string_view after_properties(std::string_view source) {
  while (source.starts_with('&') || source.starts_with('!')) {
    source.remove_prefix(
        std::min(source.find_first_not_of(" \t\n", source.find_first_of(" \t\n")), source.size()));
  }
  return source;
}

// The column of what the scalar belongs to: the key in `- key: "text"`, and the dash in `- "text"`.
std::size_t owner_column(std::string_view text, std::size_t offset) {
  const std::size_t line_start = text.substr(0, offset).rfind('\n') + 1;
  const std::string_view before = text.substr(line_start, offset - line_start);
  const std::size_t key = before.find_first_not_of(" -");
  if (key != std::string_view::npos && before[key] != '[' && before[key] != '{') return key;
  return std::min(before.find_first_not_of(' '), before.size());
}

// Text that truly goes on is indented further than its owner.
bool starts_an_entry(std::string_view text, std::size_t indent) {
  const std::string_view line = text.substr(0, text.find('\n'));
  const std::size_t own_indent = line.find_first_not_of(' ');
  if (own_indent > indent) return false;
  return starts_with_key(line.substr(own_indent)) || line.substr(own_indent).starts_with("- ");
}

}  // namespace

bool is_unclosed_quote(std::string_view text, std::size_t offset) {
  const std::string_view source = after_properties(text.substr(offset));
  if (!source.starts_with('"') && !source.starts_with('\'')) return false;
  const char quote = source[0];
  std::optional<std::size_t> owner;
  for (std::size_t at = 1; at < source.size(); ++at) {
    const std::string_view rest = source.substr(at);
    if (quote == '"' ? rest.starts_with('\\') && !rest.starts_with("\\\n") : rest.starts_with("''")) {
      ++at;
    } else if (rest[0] == quote) {
      return false;
    } else if (rest[0] == '\n') {
      if (!owner) owner = owner_column(text, offset);
      if (starts_an_entry(rest.substr(1), *owner)) return true;
    }
  }
  return true;
}

std::string with_escapes_in_utf8(const std::string& scalar) {
  std::string repaired;
  std::string_view rest = scalar;
  while (const auto stray = find_invalid_utf8(rest)) {
    repaired += rest.substr(0, *stray);
    append_utf8(repaired, static_cast<unsigned char>(rest[*stray]));
    rest.remove_prefix(*stray + 1);
  }
  return repaired.append(rest);
}

}  // namespace gadgetry::syntax
