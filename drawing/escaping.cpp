#include <gadgetry/drawing/lettering.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <array>

namespace gadgetry::drawing {
namespace {

// Only what LaTeX's default fonts can set, so that a figure needs no package but TikZ.
std::string tex_beyond_ascii(const std::string& character) {
  static constexpr std::array kGreek{"\\alpha",   "\\beta",   "\\gamma",    "\\delta", "\\varepsilon",
                                     "\\zeta",    "\\eta",    "\\theta",    "\\iota",  "\\kappa",
                                     "\\lambda",  "\\mu",     "\\nu",       "\\xi",    "o",
                                     "\\pi",      "\\rho",    "\\varsigma", "\\sigma", "\\tau",
                                     "\\upsilon", "\\varphi", "\\chi",      "\\psi",   "\\omega"};
  const char32_t code = code_point(character);
  if (code == U'×') return "$\\times$";
  if (code >= U'α' && code <= U'ω') return fmt::format("${}$", kGreek[code - U'α']);
  const bool accented = code >= U'À' && code <= U'ÿ';
  if (accented && std::u32string_view(U"ÐÞðþ÷").find(code) == std::u32string_view::npos) return character;
  return fmt::format("\\gadgetrychar{{{:04X}}}{{{}}}", static_cast<unsigned>(code), character);
}

}  // namespace

std::string xml_escaped(std::string_view text) {
  std::string escaped;
  for (const char byte : printable(text)) {
    switch (byte) {
      case '&': escaped += "&amp;"; break;
      case '<': escaped += "&lt;"; break;
      case '>': escaped += "&gt;"; break;
      case '"': escaped += "&quot;"; break;
      default: escaped += byte;
    }
  }
  return escaped;
}

std::string tex_escaped(std::string_view text) {
  std::string escaped;
  for (const std::string& character : characters_of(text)) {
    const auto among = [&](std::string_view some) { return some.find(character) != std::string_view::npos; };
    if (character.size() > 1) {
      escaped += tex_beyond_ascii(character);
    } else if (among("{}#%&")) {
      escaped += "\\" + character;
    } else if (among("\\$<>|\"_~^`")) {
      escaped += fmt::format("\\texttt{{\\char{}}}", static_cast<int>(character[0]));
    } else {
      escaped += among("-'") ? character + "{}" : character;  // Two in a row would be a ligature.
    }
  }
  return escaped;
}

}  // namespace gadgetry::drawing
