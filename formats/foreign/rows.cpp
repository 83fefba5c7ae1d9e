#include <gadgetry/formats/foreign/rows.hpp>
#include <gadgetry/formats/numbers.hpp>
#include <gadgetry/support/text.hpp>

#include <algorithm>

namespace gadgetry::foreign {

bool Lines::next() {
  while (!rest_.empty()) {
    const std::string_view line = rest_.substr(0, rest_.find('\n'));
    rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
    ++number_;
    text_ = trimmed(line);
    if (!text_.empty()) return true;
  }
  return false;
}

std::optional<std::string_view> keyless_list_start(std::string_view text) {
  Lines lines(text);
  while (lines.next() && (lines.is_comment() || lines.text() == "---")) continue;
  if (!lines.text().starts_with('[') && !lines.text().starts_with("- ")) return std::nullopt;
  return lines.text();
}

std::vector<std::string> words(std::string_view line, std::string_view also) {
  constexpr std::string_view kNoBreakSpace = "\u00a0";
  std::vector<std::string> found;
  bool in_word = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char c = line[at];
    const bool no_break = line.substr(at).starts_with(kNoBreakSpace);
    if (no_break) ++at;
    const bool separates = no_break || c == ' ' || c == '\t' || also.find(c) != std::string_view::npos;
    if (!separates && !in_word) found.emplace_back();
    if (!separates) found.back() += c;
    in_word = !separates;
  }
  return found;
}

std::vector<std::string> tagged_words(std::string_view line) {
  std::vector<std::string> found = words(line.substr(0, line.find('#')), ",;|\"");
  if (!found.empty()) found[0] = lowercase(found[0]);
  return found;
}

bool has_letter(std::string_view text) {
  return std::any_of(text.begin(), text.end(), [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || static_cast<unsigned char>(c) >= 0xc3;
  });
}

void remark(const Input& input, const ReadRequest& options, LineNumber line, std::string_view text) {
  if (options.remark) options.remark(FileError(input.name(), line, text).what());
}

}  // namespace gadgetry::foreign
