#include <gadgetry/formats/numbers.hpp>
#include <gadgetry/support/errors.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>

namespace gadgetry {
namespace {

constexpr std::string_view kNoBreakSpace = "\u00a0";

bool all_digits(std::string_view text) {
  return std::all_of(text.begin(), text.end(), [](char c) { return c >= '0' && c <= '9'; });
}

// "1 234 567" as "1234567", if the separator stands before every third digit and nowhere else.
std::optional<std::string> ungrouped(std::string_view text, std::string_view separator) {
  const std::size_t first = text.find(separator);
  if (first < 1 || first > 3 || text[0] == '0') return std::nullopt;
  std::string digits(text.substr(0, first));
  for (text.remove_prefix(first); !text.empty(); text.remove_prefix(separator.size() + 3)) {
    if (!text.starts_with(separator) || text.size() < separator.size() + 3) return std::nullopt;
    digits += text.substr(separator.size(), 3);
  }
  return all_digits(digits) ? std::optional(digits) : std::nullopt;
}

// The value is digits times ten to the exponent, kept as text so that nothing is rounded.
struct Decimal {
  bool negative = false;
  std::string digits;
  std::int64_t exponent = 0;
  bool ambiguous = false;
};

std::optional<std::string> whole_part(std::string_view text) {
  if (all_digits(text)) return std::string(text);
  for (const std::string_view separator : {",", ".", "_", "'", " ", "\u00a0", "\u202f", "\u2019"}) {
    if (auto digits = ungrouped(text, separator)) return digits;
  }
  return std::nullopt;
}

std::optional<Decimal> parse_decimal(std::string_view text) {
  Decimal number;
  for (const std::string_view sign : {"+", "-", "\u2212"}) {
    if (!text.starts_with(sign)) continue;
    number.negative = sign != "+";
    text.remove_prefix(sign.size());
    break;
  }
  const std::size_t e = text.find_first_of("eE");
  if (e != std::string_view::npos) {
    std::string_view power = text.substr(e + 1);
    if (power.starts_with('+')) power.remove_prefix(1);
    int exponent = 0;
    const auto [end, error] = std::from_chars(power.data(), power.data() + power.size(), exponent);
    if (error != std::errc() || end != power.data() + power.size()) return std::nullopt;
    number.exponent = exponent;
    text = text.substr(0, e);
  }
  const std::size_t point = text.find_last_of(".,");
  auto digits = whole_part(text);
  if (digits && (e == std::string_view::npos || point == std::string_view::npos)) {
    number.ambiguous = point != std::string_view::npos && digits->size() + 1 == text.size();
  } else if (point != std::string_view::npos && all_digits(text.substr(point + 1))) {
    digits = whole_part(text.substr(0, point));
    if (digits) *digits += text.substr(point + 1);
    number.exponent -= static_cast<std::int64_t>(text.size() - point - 1);
  }
  if (!digits || digits->empty()) return std::nullopt;
  number.digits = std::move(*digits);
  return number;
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    for (const std::string_view space : {std::string_view(" "), std::string_view("\t"), kNoBreakSpace}) {
      while (text.starts_with(space)) text.remove_prefix(space.size());
      while (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

bool looks_numeric(std::string_view text) { return parse_decimal(trimmed(text)).has_value(); }

std::int64_t parse_whole_number(std::string_view text, std::string_view what) {
  std::int64_t value = 0;
  const auto read = [&](std::string_view digits) {
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return error == std::errc() && end == digits.data() + digits.size();
  };
  if (read(text)) return value;

  const auto refuse = [&](std::string_view cause) {
    return InputError(fmt::format("{} is {}, which {}", what, in_quotes(text), cause));
  };
  auto number = parse_decimal(trimmed(text));
  if (!number) throw refuse("is not a whole number");
  if (number->ambiguous) {
    throw refuse("is ambiguous: the mark may separate thousands or decimals; write the number without it");
  }
  std::string& digits = number->digits;
  if (digits.find_first_not_of('0') == std::string::npos) return 0;
  for (; number->exponent < 0; ++number->exponent) {
    if (digits.back() != '0') throw refuse("is fractional, not a whole number");
    digits.pop_back();
  }
  digits.append(static_cast<std::size_t>(std::min<std::int64_t>(number->exponent, 20)), '0');
  if (!read(digits)) throw refuse("is too large for 64 bits");
  return number->negative ? -value : value;
}

}  // namespace gadgetry
