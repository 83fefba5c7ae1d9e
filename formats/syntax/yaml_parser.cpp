#include <gadgetry/formats/syntax/parsers.hpp>
#include <gadgetry/formats/syntax/yaml_fast_path.hpp>
#include <gadgetry/formats/syntax/yaml_repairs.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <sstream>
#include <utility>

namespace gadgetry::syntax {
namespace {

/// What all aliases together may expand to: one for each value, and one for each 64 bytes of text.
constexpr std::int64_t kMaxAliasExpansion = 1'000'000;

struct Event {
  enum class Kind { null, scalar, merge_key, list, map, end } kind;
  std::string text;
};

class YamlEvents : public YAML::EventHandler {
 public:
  YamlEvents(std::string_view source, LineNumber first_line, const std::optional<PlainList>& cut_out,
             TreeBuilder& builder)
      : source_(source), first_line_(first_line), cut_out_(cut_out), builder_(builder) {}

  LineNumber line_of(const YAML::Mark& mark) const {
    const LineNumber line = first_line_ + std::max(mark.line, 0);
    return cut_out_ && line > cut_out_->first_line() ? line + cut_out_->last_line() - cut_out_->first_line()
                                                     : line;
  }

  void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    if (!open_.empty()) handle({Event::Kind::null}, line_of(mark), anchor);
  }
  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    if (tag == "?")
      return handle({value == "<<" ? Event::Kind::merge_key : Event::Kind::scalar, value}, line_of(mark),
                    anchor);
    const std::size_t at = std::min<std::size_t>(mark.pos, source_.size());
    if (is_unclosed_quote(source_, at)) {
      throw YAML::ParserException(mark, "a quotation mark on this line is not closed");
    }
    handle({Event::Kind::scalar, with_escapes_in_utf8(value)}, line_of(mark), anchor);
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override {
    const bool stands_in = cut_out_ && line_of(mark) == cut_out_->first_line();
    if (stands_in && cut_out_->is_block() && open_brackets_ > 0)
      throw YAML::ParserException(mark, "illegal block entry");
    open(Event::Kind::list, mark, anchor, style);
    if (stands_in) cut_out_->send_entries(builder_);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    open(Event::Kind::map, mark, anchor, style);
  }
  void OnSequenceEnd() override {
    open_brackets_ = std::max(open_brackets_ - 1, 0);
    handle({Event::Kind::end}, 0, YAML::NullAnchor);
  }
  void OnMapEnd() override { OnSequenceEnd(); }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchored_.find(anchor);
    if (found == anchored_.end()) {
      builder_.input().fail(line_of(mark), "an alias refers to the value that holds it");
    }
    const auto [begin, end] = found->second;
    for (std::size_t i = begin; i < end; ++i) {
      expansion_ += 1 + std::ssize(log_[i].text) / 64;
      if (expansion_ > kMaxAliasExpansion) {
        builder_.input().fail(line_of(mark), fmt::format("the aliases expand past the limit of {} values",
                                                         with_commas(kMaxAliasExpansion)));
      }
      handle(log_[i], line_of(mark), YAML::NullAnchor);
    }
  }

 private:
  struct Open {
    YAML::anchor_t anchor;
    std::size_t log_start;
  };

  void open(Event::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor,
            YAML::EmitterStyle::value style) {
    if (open_brackets_ > 0 || style == YAML::EmitterStyle::Flow) ++open_brackets_;
    handle({kind}, line_of(mark), anchor);
  }

  // The events under an anchor are logged, so that an alias can send them again.
  void handle(Event event, LineNumber line, YAML::anchor_t anchor) {
    const bool opens = event.kind == Event::Kind::list || event.kind == Event::Kind::map;
    if (event.kind != Event::Kind::end) {
      if (open_.empty() && std::exchange(has_document_, true)) {
        builder_.input().fail(line, "a second YAML document starts here; give one instance to a file");
      }
      open_.push_back({anchor, log_.size()});
      if (anchor != YAML::NullAnchor) ++open_anchors_;
    }
    if (open_anchors_ > 0) log_.push_back(event);
    if (!opens) {
      if (open_.back().anchor != YAML::NullAnchor) {
        anchored_[open_.back().anchor] = {open_.back().log_start, log_.size()};
        --open_anchors_;
      }
      open_.pop_back();
    }
    switch (event.kind) {
      case Event::Kind::null: return builder_.null(line);
      case Event::Kind::scalar: return builder_.scalar(std::move(event.text), line);
      case Event::Kind::merge_key: return builder_.merge_key(line);
      case Event::Kind::list: return builder_.begin_list(line);
      case Event::Kind::map: return builder_.begin_map(line);
      case Event::Kind::end: return builder_.end();
    }
  }

  std::string_view source_;
  LineNumber first_line_;
  std::optional<PlainList> cut_out_;
  TreeBuilder& builder_;
  std::vector<Open> open_;
  std::vector<Event> log_;
  std::map<YAML::anchor_t, std::pair<std::size_t, std::size_t>> anchored_;
  int open_anchors_ = 0;
  int open_brackets_ = 0;
  std::int64_t expansion_ = 0;
  bool has_document_ = false;
};

// YAML forbids tabs in indentation, but editors put them there.
void append_with_spaces_for_indents(std::string& copy, std::string_view text) {
  bool indenting = copy.empty();
  for (const char c : text) {
    if (indenting && c == '\t') {
      copy += "  ";
    } else {
      copy += c;
      indenting = c == '\n' || (indenting && c == ' ');
    }
  }
}

// yaml-cpp may scan a whole bracketed list before it sends the first event, at great cost in memory. So a
// rough count comes first, which only input far past the limits can fail. It also takes U+0004 for the
// end of a value.
void refuse_the_excessive(std::string_view text, const YamlEvents& events, const TreeBuilder& builder) {
  YAML::Mark mark;
  std::size_t depth = 0;
  std::int64_t commas = 0;
  char skipping_to = 0;
  char before = ' ';
  for (const char c : text) {
    if (c == '\n') ++mark.line;
    if (c == '\x04')
      builder.input().fail(events.line_of(mark),
                           "found the control character U+0004; write it as \\x04, in quotes");
    const bool escaped = skipping_to == '"' && before == '\\';
    const bool starts_token =
        std::string_view(" \n[{,").find(std::exchange(before, escaped ? '_' : c)) != std::string_view::npos;
    if (skipping_to != 0) {
      if ((c == skipping_to && !escaped) || c == '\n') skipping_to = 0;
    } else if (starts_token && (c == '"' || c == '\'' || c == '#')) {
      skipping_to = c == '#' ? '\n' : c;
    } else if (c == ']' || c == '}') {
      depth -= std::min<std::size_t>(depth, 1);
    } else if (c == ',') {
      ++commas;
    } else if ((c == '[' || c == '{') && starts_token && ++depth > 16 * kMaxNesting) {
      builder.refuse_nesting(events.line_of(mark));
    }
  }
  builder.input().at_line(1, [&] { builder.limit().check_entries(commas, "values"); });
}

}  // namespace

void parse_yaml(std::string_view text, LineNumber first_line, TreeBuilder& builder) {
  const std::optional<PlainList> cut_out = PlainList::find(text, first_line);
  std::string rest;
  if (cut_out) {
    const auto offset = static_cast<std::size_t>(cut_out->text().data() - text.data());
    append_with_spaces_for_indents(rest, text.substr(0, offset));
    rest += " []";
    text.remove_prefix(offset + cut_out->text().size());
  }
  append_with_spaces_for_indents(rest, text);

  // Without a last line break, yaml-cpp blames an open quote on the end of the file.
  if (!rest.ends_with('\n')) rest += '\n';

  YamlEvents events(rest, first_line, cut_out, builder);
  refuse_the_excessive(rest, events, builder);
  std::istringstream stream(rest);
  try {
    YAML::Parser parser(stream);
    // yaml-cpp makes endless empty documents of a stray comma, so a few must do.
    constexpr int kMostDocuments = 8;
    for (int documents = 0; parser.HandleNextDocument(events);) {
      if (++documents == kMostDocuments) {
        throw YAML::ParserException(YAML::Mark(), "stray text outside any value");
      }
    }
  } catch (const YAML::Exception& error) {
    throw SyntaxError(builder.input().name(), events.line_of(error.mark),
                      "not valid YAML: " + printable(error.msg));
  }
}

}  // namespace gadgetry::syntax
