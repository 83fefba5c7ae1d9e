#include <gadgetry/drawing/palette.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace gadgetry::drawing {
namespace {

// Neighbors in this order differ in lightness, for gray print.
constexpr std::array kHues{kBlue, kYellow, kVermilion, kSky, kGreen, kOrange, kSlate, kPurple};

std::optional<Rgb> suggested_by(const std::string& name) {
  static const std::vector<std::pair<Rgb, std::vector<std::string>>> meanings{
      {kBlue, {"B", "blue", "lake", "water", "sea"}},
      {kVermilion, {"R", "red"}},
      {kGreen, {"G", "green", "forest"}},
      {kYellow, {"Y", "yellow", "wheat", "field"}},
      {kOrange, {"O", "orange", "swamp"}},
      {kPurple, {"P", "purple", "pink"}},
      {kMist, {"W", "white"}},
      {kSlate, {"K", "black", "gray", "grey", "mine", "mountain"}},
      {{170, 220, 140}, {"grass", "grassland", "meadow", "pasture"}}};
  const std::string word = name.size() == 1 ? name : lowercase(name);
  for (const auto& [fill, words] : meanings) {
    if (std::find(words.begin(), words.end(), word) != words.end()) return fill;
  }
  return std::nullopt;
}

}  // namespace

Rgb ink_on(Rgb background) {
  return 0.299 * background.red + 0.587 * background.green + 0.114 * background.blue < 128 ? kWhite : kInk;
}

std::string hex(Rgb color) { return fmt::format("{:02x}{:02x}{:02x}", color.red, color.green, color.blue); }

std::vector<Rgb> fills_for(const std::vector<std::string>& names) {
  std::vector<std::optional<Rgb>> suggested;
  std::vector<Rgb> claimed;
  const auto is_claimed = [&](Rgb fill) { return std::count(claimed.begin(), claimed.end(), fill) > 0; };
  for (const std::string& name : names) {
    const auto fill = suggested_by(name);
    suggested.push_back(fill && !is_claimed(*fill) ? fill : std::nullopt);
    if (suggested.back()) claimed.push_back(*fill);
  }
  std::vector<Rgb> spare;
  for (const double share : {0.0, 0.6, 0.3}) {
    for (const Rgb hue : kHues) {
      if (!is_claimed(lightened(hue, share))) spare.push_back(lightened(hue, share));
    }
  }
  std::vector<Rgb> fills;
  std::size_t next = 0;
  for (const auto& fill : suggested) fills.push_back(fill ? *fill : spare[next++ % spare.size()]);
  return fills;
}

}  // namespace gadgetry::drawing
