#include <gadgetry/formats/emitter.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ostream>

namespace gadgetry {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

// Short enough that a reader with only floating-point numbers keeps every digit.
bool is_plain_number(std::string_view text) {
  return !text.empty() && text.size() <= 15 && (text[0] != '0' || text.size() == 1) &&
         std::all_of(text.begin(), text.end(), is_digit);
}

// Whether YAML 1.1 and 1.2 both read it as this very string, without quotes, in a list or a map.
bool is_plain_word(std::string_view text) {
  constexpr std::array<std::string_view, 9> kReserved{"y",   "n",    "yes",   "no",  "on",
                                                      "off", "true", "false", "null"};
  if (text == "4-partition" || text == "4part2kingdomino") return true;
  if (text.empty() || !is_letter(text[0]) || text.back() == ' ') return false;
  if (std::find(kReserved.begin(), kReserved.end(), lowercase(text)) != kReserved.end()) return false;
  return std::all_of(text.begin(), text.end(), [](char c) {
    return is_letter(c) || is_digit(c) || c == ' ' || c == '-' || c == '_' || c == '.';
  });
}

}  // namespace

Emitter::Emitter(std::ostream& out, Format format)
    : out_(out), format_(format), buffer_(format == Format::yaml ? "" : "{") {}

Emitter::Inline Emitter::name(std::string_view text) const {
  return is_plain_number(text) ? Inline{std::string(text)} : this->text(text);
}

Emitter::Inline Emitter::text(std::string_view text) const {
  return format_ == Format::yaml && is_plain_word(text) ? Inline{std::string(text)} : quoted(text);
}

Emitter::Inline Emitter::quoted(std::string_view text) {
  std::string escaped;
  escaped.reserve(text.size());
  for (const char c : text) {
    if (c == '"' || c == '\\') escaped += '\\';
    escaped += c;
  }
  // The escapes that keep a terminal safe are those of JSON and YAML too.
  return {'"' + printable(escaped) + '"'};
}

Emitter::Inline Emitter::list(const std::vector<Inline>& entries) {
  std::string text = "[";
  for (const Inline& entry : entries) text += (text.size() > 1 ? ", " : "") + entry.text;
  return {text + "]"};
}

Emitter::Inline Emitter::map(const std::vector<std::pair<std::string, Inline>>& entries) const {
  std::vector<std::string> parts;
  parts.reserve(entries.size());
  for (const auto& [key, value] : entries) {
    // YAML looks only so far for the colon, unless a question mark announces the key.
    constexpr std::size_t kLongestImplicitKey = 1024;
    const std::string written = text(key).text;
    const bool announced = format_ == Format::yaml && written.size() > kLongestImplicitKey;
    parts.push_back(fmt::format("{}{}: {}", announced ? "? " : "", written, value.text));
  }
  return {"{" + joined(parts) + "}"};
}

void Emitter::field(std::string_view key, const Inline& value) {
  start_key(key);
  buffer_ += ' ';
  buffer_ += value.text;
}

void Emitter::entry(std::string_view inline_text) {
  start_line();
  if (format_ == Format::yaml) buffer_ += "- ";
  buffer_ += inline_text;
  constexpr std::size_t kBufferBytes = 1 << 16;
  if (buffer_.size() >= kBufferBytes) flush();
}

void Emitter::end() {
  const Level ended = levels_.back();
  levels_.pop_back();
  if (format_ == Format::yaml) {
    if (ended.empty) buffer_ += ended.closer == ']' ? " []" : " {}";
    return;
  }
  if (format_ == Format::json && !ended.empty) buffer_.append("\n").append(2 * levels_.size(), ' ');
  buffer_ += ended.closer;
}

void Emitter::finish() {
  end();
  buffer_ += '\n';
  flush();
}

void Emitter::start_line() {
  const bool first = std::exchange(levels_.back().empty, false);
  if (format_ == Format::yaml) {
    if (!first || levels_.size() > 1) buffer_.append("\n").append(2 * (levels_.size() - 1), ' ');
  } else if (format_ == Format::json) {
    buffer_.append(first ? "\n" : ",\n").append(2 * levels_.size(), ' ');
  } else if (!first) {
    buffer_ += ", ";
  }
}

void Emitter::start_key(std::string_view key) {
  start_line();
  buffer_ += text(key).text;
  buffer_ += ':';
}

void Emitter::open(std::string_view key, char closer) {
  start_key(key);
  if (format_ != Format::yaml) buffer_ += closer == ']' ? " [" : " {";
  levels_.push_back({closer});
}

void Emitter::flush() {
  out_.write(buffer_.data(), static_cast<std::streamsize>(buffer_.size()));
  buffer_.clear();
}

}  // namespace gadgetry
