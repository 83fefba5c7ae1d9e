#include <gadgetry/drawing/lettering.hpp>
#include <gadgetry/scenes/coloring.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <unordered_set>

namespace gadgetry::scenes {

using namespace drawing;

namespace {

constexpr int kLongestMark = 3;

// The terminal uses these signs itself.
bool can_be_mark(const std::string& text) {
  const int width = terminal_width(text);
  return width > 0 && width <= kLongestMark && text.find_first_of(" @*!~") == std::string::npos;
}

std::vector<std::string> marks_for(const std::vector<std::string>& names) {
  const auto is_own_mark = [](const std::string& name) {
    const bool ends_in_number =
        name.size() <= 6 && name.find_first_not_of("0123456789", 1) == std::string::npos;
    return can_be_mark(name) || (ends_in_number && can_be_mark(name.substr(0, 1)));
  };
  std::unordered_set<std::string> taken;
  for (const std::string& name : names) {
    if (is_own_mark(name)) taken.insert(name);
  }
  std::vector<std::string> marks;
  int spare = 0;
  const auto shorten = [&](const std::string& name) {
    std::string start;
    for (const std::string& character : characters_of(name)) {
      start += character;
      if (!can_be_mark(start)) break;
      if (taken.insert(start).second) return start;
    }
    while (!taken.insert(std::to_string(++spare)).second) {
    }
    return std::to_string(spare);
  };
  for (const std::string& name : names) marks.push_back(is_own_mark(name) ? name : shorten(name));
  return marks;
}

}  // namespace

std::vector<Swatch> swatches_for(const std::vector<std::string>& names, Glyph glyph) {
  const std::vector<std::string> marks = marks_for(names);
  const std::vector<Rgb> fills = fills_for(names);
  std::vector<Swatch> swatches;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const bool is_ascii = static_cast<unsigned char>(marks[i].front()) < 0x7f;
    swatches.push_back({marks[i], fills[i], glyph, is_ascii ? marks[i].front() : '?'});
  }
  return swatches;
}

std::vector<LegendEntry> legend_of_marks(const std::vector<std::string>& names,
                                         const std::vector<Swatch>& swatches) {
  std::vector<LegendEntry> legend;
  constexpr int kWidestName = 40;
  const std::vector<std::string> briefs = brief_names(names);
  for (int color = 0; color < std::ssize(names); ++color) {
    if (swatches[color].mark == names[color]) continue;
    legend.push_back({{color}, terminal_width(names[color]) <= kWidestName ? names[color] : briefs[color]});
  }
  return legend;
}

std::vector<LegendEntry> paint_roles(const std::vector<gadgets::Role>& roles,
                                     const std::vector<std::string>& names, std::vector<Swatch>& swatches) {
  std::vector<LegendEntry> legend;
  for (const auto& [text, paints] : roles) {
    LegendEntry& entry = legend.emplace_back(LegendEntry{.text = text});
    for (const auto& [color, fill, key, glyph] : paints) {
      Swatch& swatch = swatches[color];
      swatch = {swatch.mark, fill, glyph.value_or(swatch.glyph), key == 0 ? swatch.key : key, !glyph};
      entry.swatches.push_back(color);
      if (glyph) entry.text += " (" + names[color] + ")";
    }
  }
  return legend;
}

}  // namespace gadgetry::scenes
