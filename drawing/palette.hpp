#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace gadgetry::drawing {

struct Rgb {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  bool operator==(const Rgb&) const = default;
};

// The hues are Okabe and Ito's, which stay apart under the common kinds of color blindness.
inline constexpr Rgb kOrange{230, 159, 0};
inline constexpr Rgb kSky{86, 180, 233};
inline constexpr Rgb kGreen{0, 158, 115};
inline constexpr Rgb kYellow{240, 228, 66};
inline constexpr Rgb kBlue{0, 114, 178};
inline constexpr Rgb kVermilion{213, 94, 0};
inline constexpr Rgb kPurple{204, 121, 167};
inline constexpr Rgb kInk{28, 30, 36};
inline constexpr Rgb kSlate{100, 106, 116};
inline constexpr Rgb kMist{212, 215, 220};
inline constexpr Rgb kWhite{255, 255, 255};

/// Mixed with white, of which `share` is from 0 to 1.
Rgb lightened(Rgb color, double share);

/// Dark or white, whichever reads better on this background.
Rgb ink_on(Rgb background);

/// "0072b2"
std::string hex(Rgb color);

/// A fill for each color. A name that suggests one, such as "red", "B" or "wheat", gets it.
std::vector<Rgb> fills_for(const std::vector<std::string>& names);

}  // namespace gadgetry::drawing
