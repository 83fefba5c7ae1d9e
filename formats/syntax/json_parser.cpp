#include <gadgetry/formats/syntax/parsers.hpp>
#include <gadgetry/support/text.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>
#include <limits>

namespace gadgetry::syntax {
namespace {

// The SAX interface gives no positions, so the iterator that feeds it tells how far it has read.
class TellingIterator {
 public:
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  TellingIterator(const char* at, const char** reached) : at_(at), reached_(reached) {}
  reference operator*() const { return *at_; }
  TellingIterator& operator++() {
    *reached_ = at_++;
    return *this;
  }
  bool operator==(const TellingIterator& other) const { return at_ == other.at_; }

 private:
  const char* at_;
  const char** reached_;
};

class JsonEvents {
 public:
  JsonEvents(const char* start, LineNumber first_line, TreeBuilder& builder)
      : last_read(start), counted_(start), line_(first_line), builder_(builder) {}

  bool null() { return builder_.null(line()), true; }
  bool boolean(bool value) { return builder_.scalar(value ? "true" : "false", line()), true; }
  bool number_integer(std::int64_t value) { return builder_.integer(value, line()), true; }
  bool number_unsigned(std::uint64_t value) {
    if (value <= std::numeric_limits<std::int64_t>::max()) {
      return number_integer(static_cast<std::int64_t>(value));
    }
    return string(std::to_string(value));
  }
  bool number_float(double /*rounded*/, const std::string& typed) { return string(typed); }
  bool string(const std::string& text) { return builder_.scalar(text, line()), true; }
  static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }
  bool key(const std::string& text) { return string(text); }
  bool start_object(std::size_t /*size*/) { return builder_.begin_map(line()), true; }
  bool start_array(std::size_t /*size*/) { return builder_.begin_list(line()), true; }
  bool end_object() { return builder_.end(), true; }
  bool end_array() { return builder_.end(), true; }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/, const std::exception& error) {
    std::string_view cause = error.what();
    if (const std::size_t dash = cause.find(" - "); dash != std::string_view::npos) {
      cause.remove_prefix(dash + 3);
    }
    throw SyntaxError(builder_.input().name(), line(), "not valid JSON: " + printable(cause.substr(0, 160)));
  }

  const char* last_read;

 private:
  LineNumber line() {
    line_ += std::count(counted_, last_read, '\n');
    counted_ = last_read;
    return line_;
  }

  const char* counted_;
  LineNumber line_;
  TreeBuilder& builder_;
};

}  // namespace

void parse_json(std::string_view text, LineNumber first_line, TreeBuilder& builder) {
  JsonEvents events(text.data(), first_line, builder);
  nlohmann::json::sax_parse(TellingIterator(text.data(), &events.last_read),
                            TellingIterator(text.data() + text.size(), &events.last_read), &events,
                            nlohmann::json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
}

}  // namespace gadgetry::syntax
