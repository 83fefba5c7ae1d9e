#include <gadgetry/formats/foreign/forms.hpp>
#include <gadgetry/formats/foreign/rows.hpp>
#include <gadgetry/formats/numbers.hpp>
#include <gadgetry/support/text.hpp>

#include <algorithm>
#include <set>

namespace gadgetry::foreign {
namespace {

constexpr int kLinesSampled = 1000;

// The header line of a form whose lines open with a letter. Only a title and comments may come before it.
std::optional<std::string> tagged_form(std::string_view text) {
  Lines lines(text);
  for (int others = 0; others < 3 && lines.next();) {
    const auto fields = tagged_words(lines.text().substr(0, 200));
    if (lines.is_comment() || fields.empty() || fields[0] == "c") continue;
    if (fields[0] == "n" && fields.size() == 2 && looks_numeric(fields[1])) {
      while (lines.next()) {
        const auto next = tagged_words(lines.text().substr(0, 200));
        if (!lines.is_comment() && !next.empty() && next[0] != "c") {
          return next[0] == "s" ? std::optional("x3c") : std::nullopt;
        }
      }
      return "x3c";
    }
    if (fields[0] == "p" && fields.size() == 4 && looks_numeric(fields[2]) && looks_numeric(fields[3])) {
      return "dimacs";
    }
    ++others;
  }
  return std::nullopt;
}

// A line of more than three names, from which the next line takes all of its own.
bool looks_like_dlx(std::string_view text) {
  std::set<std::string> names;
  Lines lines(text);
  for (int sampled = 0, others = 0; sampled < kLinesSampled && others < 3 && lines.next(); ++sampled) {
    if (lines.text().starts_with('|') && !lines.text().ends_with('|')) return true;
    if (lines.is_comment()) continue;
    const auto fields = words(lines.text());
    const auto listed = [&](const std::string& name) { return names.contains(name); };
    if (names.size() > std::max<std::size_t>(fields.size(), 4) &&
        std::all_of(fields.begin(), fields.end(), listed)) {
      return fields.size() == 3 || !looks_numeric(fields[0]);
    }
    names = {fields.begin(), fields.end()};
    if (names.size() < fields.size()) names.clear();
    ++others;
  }
  return false;
}

// A list's title can look like a key, as in "Source: lab 3", but then no key of ours follows.
bool has_our_keys(std::string_view text) {
  static const std::set<std::string> keys{"problem", "formatversion", "sets",  "universe", "items",
                                          "edges",   "vertices",      "board", "dominoes", "goals",
                                          "players", "pool",          "cover", "answer"};
  Lines lines(text);
  int with_colon = 0;
  int sampled = 0;
  for (; sampled < kLinesSampled && lines.next(); ++sampled) {
    if (lines.text().starts_with("{\"") || lines.text() == "{") return true;
    const std::size_t colon = lines.text().find(':');
    if (colon == std::string_view::npos) continue;
    if (keys.contains(syntax::folded_key(lines.text().substr(0, colon)))) return true;
    ++with_colon;
  }
  return 2 * with_colon > sampled;
}

}  // namespace

std::string detect_form(const Input& input, const ReadRequest& options) {
  const std::string extension = input.extension();
  const std::string_view text = input.text();
  if (syntax::has_keys(text) && has_our_keys(text)) return "yaml";
  if (extension == ".yaml" || extension == ".yml" || extension == ".json") {
    return keyless_list_start(text) ? "csv" : "yaml";
  }
  if (extension == ".dlx" || extension == ".dlx1") return "dlx";
  if (const auto form = tagged_form(text)) return *form;
  if (extension == ".x3c") return "x3c";
  if (extension == ".col" || extension == ".clq" || extension == ".gr" || extension == ".dimacs") {
    return "dimacs";
  }
  if (extension == ".bpp") return "bpplib";
  if (options.expected != "4-partition" && looks_like_dlx(text)) return "dlx";
  return "csv";
}

}  // namespace gadgetry::foreign
