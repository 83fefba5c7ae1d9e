#include <gadgetry/support/real_number.hpp>

#include <locale>
#include <sstream>

namespace gadgetry {

std::optional<double> parse_real(const std::string& text) {
  // Some libraries' streams also read hexadecimal, "inf" and "nan".
  if (text.find_first_not_of("0123456789.eE+-") != std::string::npos) return std::nullopt;
  std::istringstream in(text);
  in.imbue(std::locale::classic());
  double value = 0;
  return in >> value && in.eof() ? std::optional(value) : std::nullopt;
}

}  // namespace gadgetry
