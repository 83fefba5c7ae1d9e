#include <gadgetry/formats/syntax/yaml_fast_path.hpp>

#include <algorithm>
#include <charconv>

namespace gadgetry::syntax {
namespace {

// Without a builder it only checks, so that nothing is sent for a list that turns out not to be plain.
class Scanner {
 public:
  Scanner(std::string_view text, LineNumber first_line, TreeBuilder* builder)
      : at_(text.data()), end_(text.data() + text.size()), line_(first_line), builder_(builder) {}

  bool scan() {
    skip_space();
    return (take('[') ? flow_entries(1) : block_entries()) && (at_ == end_ || at_ == line_start_);
  }

  const char* value_end = nullptr;
  LineNumber value_end_line = 0;

 private:
  bool take(char wanted) {
    if (at_ == end_ || *at_ != wanted) return false;
    ++at_;
    return true;
  }

  void skip_space() {
    value_end = at_;
    value_end_line = line_;
    while (at_ != end_) {
      if (take('\n')) {
        ++line_;
        line_start_ = at_;
      } else if (*at_ == '#' && at_ != value_end) {
        at_ = std::find(at_, end_, '\n');
      } else if (!take(' ')) {
        break;
      }
    }
  }

  bool block_entries() {
    if (line_start_ == nullptr) return false;
    const std::ptrdiff_t indent = at_ - line_start_;
    int entries = 0;
    for (; at_ - line_start_ == indent && end_ - at_ > 2 && at_[0] == '-' && at_[1] == ' '; entries = 1) {
      at_ += 2;
      if (!value(1)) return false;
    }
    return entries > 0;
  }

  bool flow_entries(int depth) {
    skip_space();
    while (!take(']')) {
      if (!value(depth)) return false;
      if (take(',')) {
        skip_space();
      } else if (at_ == end_ || *at_ != ']') {
        return false;
      }
    }
    skip_space();
    return true;
  }

  bool value(int depth) {
    constexpr int kDeepest = 3;
    if (take('[')) {
      if (builder_ != nullptr) builder_->begin_list(line_);
      if (depth == kDeepest || !flow_entries(depth + 1)) return false;
      if (builder_ != nullptr) builder_->end();
      return true;
    }
    if (std::string_view(at_, end_ - at_).starts_with("null")) {
      at_ += 4;
      if (builder_ != nullptr) builder_->null(line_);
    } else {
      std::int64_t number = 0;
      const auto [after, error] = std::from_chars(at_, end_, number);
      if (error != std::errc()) return false;
      at_ = after;
      if (builder_ != nullptr) builder_->integer(number, line_);
    }
    skip_space();
    return true;
  }

  const char* at_;
  const char* end_;
  const char* line_start_ = nullptr;
  LineNumber line_;
  TreeBuilder* builder_;
};

}  // namespace

std::optional<PlainList> PlainList::find(std::string_view text, LineNumber first_line) {
  for (LineNumber line = first_line; !text.empty(); ++line) {
    const std::string_view head = text.substr(0, std::min<std::size_t>(text.find('\n'), 8));
    const std::string key = folded_key(head.substr(0, head.find(':')));
    if ((key == "tiling" || key == "play") && head.find(':') == key.size()) {
      text.remove_prefix(key.size() + 1);
      Scanner scanner(text, line, nullptr);
      if (text.starts_with('[') || !scanner.scan()) return std::nullopt;
      PlainList list;
      list.text_ = text.substr(0, static_cast<std::size_t>(scanner.value_end - text.data()));
      list.first_line_ = line;
      list.last_line_ = scanner.value_end_line;
      return list;
    }
    text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
  }
  return std::nullopt;
}

void PlainList::send_entries(TreeBuilder& builder) const { Scanner(text_, first_line_, &builder).scan(); }

}  // namespace gadgetry::syntax
