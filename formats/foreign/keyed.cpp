#include <gadgetry/formats/foreign/forms.hpp>

#include <set>

namespace gadgetry::foreign {
namespace {

constexpr int kLinesSampled = 1000;

Recognized parse_keys(const Reading& file, bool from_problem_reductions) {
  syntax::Tree tree = syntax::parse(file.input(), file.limit(), 0, file.request().remark);
  const syntax::Fields fields(syntax::Value(file.input(), tree.root), "the instance");
  if (from_problem_reductions || (fields.mentions("type") && fields.mentions("data"))) {
    return read_problem_reductions(file, fields);
  }
  return tree;
}

}  // namespace

// A list's title can look like a key, as in "Source: lab 3", but then no key of ours follows.
bool has_our_keys(const Reading& file) {
  static const std::set<std::string> keys{
      "problem",  "formatversion", "sets",    "universe", "items",   "edges",   "vertices", "board",
      "dominoes", "goals",         "players", "pool",     "clauses", "primary", "cover",    "answer"};
  if (!syntax::has_keys(file.text())) return false;
  Lines lines(file.text());
  for (int sampled = 0; sampled < kLinesSampled && lines.next(); ++sampled) {
    if (sampled == 0 && lines.is_bar_comment()) return false;
    if (lines.text().starts_with("{\"") || lines.text() == "{") return true;
    const std::size_t colon = lines.text().find(':');
    if (colon != std::string_view::npos && keys.contains(syntax::folded_key(lines.text().substr(0, colon)))) {
      return true;
    }
  }
  return false;
}

bool looks_keyed(const Reading& file) {
  int sampled = 0;
  int with_colon = 0;
  for (Lines lines(file.text()); sampled < kLinesSampled && lines.next();) {
    if (lines.is_comment() || lines.is_bar_comment() || lines.text().starts_with("c ")) continue;
    ++sampled;
    with_colon += lines.text().find(':') != std::string_view::npos ? 1 : 0;
  }
  return 2 * with_colon > sampled && syntax::has_keys(file.text());
}

bool is_list_named_as_keyed(const Reading& file) {
  const std::string extension = file.input().extension();
  return (extension == ".yaml" || extension == ".yml" || extension == ".json") &&
         keyless_list_start(file.text());
}

Recognized read_keyed(const Reading& file) { return parse_keys(file, false); }

Recognized read_keyed_as_problem_reductions(const Reading& file) { return parse_keys(file, true); }

}  // namespace gadgetry::foreign
