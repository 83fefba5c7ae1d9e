#include <gadgetry/drawing/lettering.hpp>
#include <gadgetry/support/text.hpp>

#include <algorithm>

namespace gadgetry::drawing {
namespace {

int columns_of(std::string_view character) { return character_width(code_point(character)); }

double width_of(std::string_view character) {
  if (character.size() > 1) return columns_of(character) == 1 ? 0.68 : 0.55 * columns_of(character);
  const auto among = [&](std::string_view some) { return some.find(character[0]) != std::string_view::npos; };
  if (among(" .,:;'!|ijlftrI()[]-")) return 0.36;
  if (among("mwMW@%+=<>#")) return 0.86;
  return character[0] >= 'A' && character[0] <= 'Z' ? 0.72 : 0.62;
}

}  // namespace

std::vector<std::string> characters_of(std::string_view text) {
  const std::string safe = printable(text);
  std::vector<std::string> characters;
  for (std::size_t at = 0; at < safe.size(); at += characters.back().size()) {
    characters.push_back(safe.substr(at, utf8_length(std::string_view(safe).substr(at))));
  }
  return characters;
}

int terminal_width(std::string_view text) {
  int columns = 0;
  for (const std::string& character : characters_of(text)) columns += columns_of(character);
  return columns;
}

double text_width(std::string_view text) {
  double width = 0;
  for (const std::string& character : characters_of(text)) width += width_of(character);
  return width;
}

std::vector<std::string> wrapped(std::string_view text, int columns) {
  std::vector<std::string> lines(1);
  int used = 0;
  for (const std::string& character : characters_of(text)) {
    if (used > 0 && used + columns_of(character) > columns) {
      const std::size_t space = character == " " ? std::string::npos : lines.back().rfind(' ');
      const std::string carried = space == std::string::npos ? "" : lines.back().substr(space + 1);
      if (space != std::string::npos) lines.back().resize(space);
      lines.push_back(carried);
      used = terminal_width(carried);
      if (character == " ") continue;
    }
    lines.back() += character;
    used += columns_of(character);
  }
  return lines;
}

std::vector<std::string> lines_of(std::string_view text) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    lines.emplace_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
  }
  return lines;
}

}  // namespace gadgetry::drawing
