#include <gadgetry/scenes/options.hpp>
#include <gadgetry/support/text.hpp>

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

}  // namespace gadgetry
