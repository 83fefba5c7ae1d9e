#include <gadgetry/scenes/options.hpp>
#include <gadgetry/support/errors.hpp>
#include <gadgetry/support/real_number.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <string>

namespace gadgetry {

std::optional<PictureFormat> picture_format_of(const std::string& path) {
  const std::string name = lowercase(path);
  if (name.ends_with(".svg")) return PictureFormat::svg;
  if (name.ends_with(".tex") || name.ends_with(".tikz")) return PictureFormat::tikz;
  if (name.ends_with(".html") || name.ends_with(".htm")) return PictureFormat::html;
  if (name.ends_with(".txt")) return PictureFormat::terminal;
  return std::nullopt;
}

double points_in(const std::string& length) {
  constexpr double kInch = 72.27;
  const std::map<std::string, double> units{
      {"", 1}, {"pt", 1}, {"in", kInch}, {"cm", kInch / 2.54}, {"mm", kInch / 25.4}, {"px", kInch / 96}};
  const std::size_t digits = std::min(length.find_first_not_of("0123456789."), length.size());
  const std::optional<double> number = parse_real(length.substr(0, digits));
  const auto unit = units.find(lowercase(length.substr(digits)));
  const double points = number && unit != units.end() ? *number * unit->second : 0;
  if (points < kInch / 4 || points > 100 * kInch) {
    throw InputError(fmt::format("the width is {}; it must be from 0.25in to 100in, in mm, cm, in, pt or px",
                                 in_quotes(length)));
  }
  return points;
}

}  // namespace gadgetry
