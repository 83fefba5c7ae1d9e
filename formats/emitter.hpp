#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gadgetry {

/// JSON Lines is JSON with each document on one line.
enum class Format { yaml, json, json_lines };

/// Streams one map of keys as YAML or JSON. The layout is our own, not a library's, because reduced and
/// generated instances must keep the same bytes in every release, and tilings are too long to hold twice.
class Emitter {
 public:
  /// A value that is already written out on one line.
  struct Inline {
    std::string text;
  };

  Emitter(std::ostream& out, Format format);

  /// A name, as a number if it is a plain one, and in quotes wherever a reader could take it for something
  /// else.
  Inline name(std::string_view text) const;

  /// Always a string: in quotes where it must be.
  Inline text(std::string_view text) const;

  static Inline quoted(std::string_view text);
  static Inline number(std::int64_t value) { return {std::to_string(value)}; }
  static Inline boolean(bool value) { return {value ? "true" : "false"}; }
  static Inline null() { return {"null"}; }
  static Inline list(const std::vector<Inline>& entries);
  Inline map(const std::vector<std::pair<std::string, Inline>>& entries) const;

  void field(std::string_view key, const Inline& value);
  void begin_map(std::string_view key) { open(key, '}'); }

  /// A list with one entry a line.
  void begin_list(std::string_view key) { open(key, ']'); }
  void entry(std::string_view inline_text);
  void entry(const Inline& value) { entry(value.text); }
  void end();

  /// Ends the document and hands the rest to the stream.
  void finish();

 private:
  struct Level {
    char closer;
    bool empty = true;
  };

  void start_line();
  void start_key(std::string_view key);
  void open(std::string_view key, char closer);
  void flush();

  std::ostream& out_;
  Format format_;
  std::string buffer_;
  std::vector<Level> levels_{{'}'}};
};

}  // namespace gadgetry
