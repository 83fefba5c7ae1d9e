#include <gadgetry/formats/input.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>
#include <utility>

namespace gadgetry {
namespace {

using namespace std::string_view_literals;

// Without a mark, UTF-16 shows in the zero bytes of its digits, spaces and line ends.
int zero_bytes(std::string_view text, std::size_t parity) {
  int zeros = 0;
  for (std::size_t i = parity; i < std::min<std::size_t>(text.size(), 512); i += 2) {
    zeros += text[i] == 0 ? 1 : 0;
  }
  return zeros;
}

}  // namespace

FileError::FileError(const std::string& file, LineNumber line, std::string_view cause)
    : InputError(fmt::format("{}:{}: {}", printable(file), line, cause)),
      place_length_(fmt::format("{}:{}: ", printable(file), line).size()) {}

Input::Input(std::string name, std::string bytes) : name_(std::move(name)), text_(std::move(bytes)) {
  const int even = zero_bytes(text_, 0);
  const int odd = zero_bytes(text_, 1);
  const auto many = static_cast<int>(std::min<std::size_t>(text_.size(), 512) / 8);
  if (text_.starts_with("\xff\xfe\0\0"sv) || text_.starts_with("\0\0\xfe\xff"sv)) {
    decode_wide(4, text_[0] == 0);
  } else if (text_.starts_with("\xff\xfe") || text_.starts_with("\xfe\xff")) {
    decode_wide(2, text_[0] == '\xfe');
  } else if (std::max(even, odd) > many + 8 * std::min(even, odd) && text_.size() % 2 == 0) {
    decode_wide(2, even > odd);
  }
  while (text_.starts_with("\xef\xbb\xbf")) text_.erase(0, 3);
  if (text_.ends_with('\x1a')) text_.pop_back();  // The end-of-file mark of DOS.
  unify_line_ends();
  drop_code_fence();
  if (const std::size_t zero = text_.find('\0'); zero != std::string::npos) {
    fail(line_at(zero), "found a zero byte, so this is not a text file; save it as text or CSV");
  }
  if (const auto bad = find_invalid_utf8(text_)) {
    fail(line_at(*bad),
         fmt::format(
             "the byte 0x{:02X} is not UTF-8, and its code page cannot be told; save the file as UTF-8",
             static_cast<unsigned char>(text_[*bad])));
  }
}

Input Input::from_file(const std::string& path, const SizeLimit& limit) {
  RawInput raw = RawInput::from_file(path, limit);
  return {std::move(raw.name), std::move(raw.bytes)};
}

RawInput RawInput::from_file(const std::string& path, const SizeLimit& limit) {
  const bool piped = path == "-";
  const std::string name = piped ? "<stdin>" : path;
  const auto cannot_read = [&] {
    return InputError(fmt::format("{}: cannot read it: {}", printable(name), std::strerror(errno)));
  };
  const auto close = [](std::FILE* file) { std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> opened(piped ? nullptr : std::fopen(path.c_str(), "rb"),
                                                           close);
  std::FILE* const file = piped ? stdin : opened.get();
  if (file == nullptr) throw cannot_read();

  std::string bytes;
  try {
    std::error_code no_size;
    if (const auto size = std::filesystem::file_size(piped ? "/dev/stdin" : path, no_size); !no_size) {
      limit.check_bytes(static_cast<std::int64_t>(size), "bytes in the file");
      bytes.reserve(size);
    }
    std::array<char, 1 << 16> block{};
    while (const std::size_t got = std::fread(block.data(), 1, block.size(), file)) {
      limit.check_bytes(static_cast<std::int64_t>(bytes.size() + got), "bytes so far");
      bytes.append(block.data(), got);
      // No text and no proof has eight zero bytes in a row, so the rest of such a stream need not be read.
      if (bytes.size() == got && bytes.find("\0\0\0\0\0\0\0\0"sv) != std::string::npos) break;
    }
  } catch (const TooLarge& refusal) {
    throw FileError(name, 1, refusal.what());
  }
  if (std::ferror(file) != 0) throw cannot_read();
  return {name, std::move(bytes)};
}

std::string Input::extension() const { return lowercase(std::filesystem::path(name_).extension().string()); }

void Input::decode_wide(std::size_t unit_bytes, bool big_endian) {
  const std::string wide = std::exchange(text_, {});
  std::size_t at = 0;
  const auto broken = [&] {
    fail(line_at(text_.size()), fmt::format("the UTF-{} text is cut or broken", 8 * unit_bytes));
  };
  const auto next_unit = [&] {
    if (at + unit_bytes > wide.size()) broken();
    char32_t unit = 0;
    for (std::size_t i = 0; i < unit_bytes; ++i) {
      unit = unit << 8 | static_cast<unsigned char>(wide[at + (big_endian ? i : unit_bytes - 1 - i)]);
    }
    at += unit_bytes;
    return unit;
  };
  while (at < wide.size()) {
    char32_t code = next_unit();
    if (code >= 0xd800 && code < 0xdc00) {
      const char32_t low = next_unit();
      if (low < 0xdc00 || low > 0xdfff) broken();
      code = 0x10000 + ((code - 0xd800) << 10) + (low - 0xdc00);
    }
    if (code > 0x10ffff || (code >= 0xdc00 && code <= 0xdfff)) broken();
    append_utf8(text_, code);
  }
}

void Input::unify_line_ends() {
  std::size_t kept = text_.find('\r');
  if (kept == std::string::npos) return;
  for (std::size_t at = kept; at < text_.size(); ++at) {
    if (text_[at] != '\r') {
      text_[kept++] = text_[at];
    } else if (text_[at + 1] != '\n') {
      text_[kept++] = '\n';
    }
  }
  text_.resize(kept);
}

// Text pasted from Markdown. The fences' lines stay, empty, so that line numbers hold.
void Input::drop_code_fence() {
  const std::size_t last = text_.find_last_not_of(" \n");
  if (!text_.starts_with("```") || last < 6 || text_.compare(last - 3, 4, "\n```") != 0) return;
  text_.erase(last - 2);
  text_.erase(0, text_.find('\n'));
}

LineNumber Input::line_at(std::size_t offset) const {
  return 1 + std::count(text_.begin(), text_.begin() + static_cast<std::ptrdiff_t>(offset), '\n');
}

}  // namespace gadgetry
