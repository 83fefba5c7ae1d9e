#include "cli/command.hpp"

#include <gadgetry/formats/numbers.hpp>
#include <gadgetry/support/errors.hpp>
#include <gadgetry/support/real_number.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace gadgetry::cli {
namespace {

template <class Number>
std::optional<Number> parse_all(const std::string& text) {
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

[[noreturn]] void refuse(const std::string& option, const std::string& value, const std::string& wanted) {
  throw InputError(fmt::format("--{} is {}; it must be {}", option, in_quotes(value), wanted));
}

}  // namespace

Options operator+(Options first, const Options& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

std::optional<std::string> Arguments::text(const std::string& option) const {
  return has(option) ? std::optional(options_.at(option)) : std::nullopt;
}

std::optional<std::int64_t> Arguments::whole(const std::string& option, std::int64_t least,
                                             std::int64_t most) const {
  if (!has(option)) return std::nullopt;
  const std::int64_t value = parse_whole_number(*text(option), "--" + option);
  if (value < least) refuse(option, *text(option), fmt::format("at least {}", least));
  if (value > most) refuse(option, *text(option), fmt::format("at most {}", with_commas(most)));
  return value;
}

std::optional<std::uint64_t> Arguments::seed(const std::string& option) const {
  if (!has(option)) return std::nullopt;
  const auto value = parse_all<std::uint64_t>(*text(option));
  if (!value) refuse(option, *text(option), "a whole number from 0 to 2^64 - 1");
  return value;
}

std::optional<double> Arguments::seconds(const std::string& option) const {
  if (!has(option)) return std::nullopt;
  const auto value = parse_real(*text(option));
  if (!value || !std::isfinite(*value) || *value < 0) {
    refuse(option, *text(option), "a number of seconds, or 0 for no limit");
  }
  return value;
}

std::optional<std::string> Arguments::choice(const std::string& option,
                                             const std::vector<std::string>& choices) const {
  if (!has(option)) return std::nullopt;
  std::string value = lowercase(*text(option));
  if (std::find(choices.begin(), choices.end(), value) == choices.end()) {
    throw InputError(
        fmt::format("--{} is {}; {}", option, in_quotes(*text(option)), suggestion(value, choices)));
  }
  return value;
}

void Arguments::forbid(std::initializer_list<const char*> options, const std::string& when) const {
  for (const char* option : options) {
    if (has(option)) throw InputError(fmt::format("--{} does not apply {}", option, when));
  }
}

}  // namespace gadgetry::cli
