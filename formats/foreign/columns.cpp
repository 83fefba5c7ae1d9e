#include <gadgetry/formats/foreign/columns.hpp>
#include <gadgetry/formats/syntax/tree.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace gadgetry::foreign {
namespace {

using Words = std::set<std::string>;

// Without a unit, as in "Length (mm)".
std::string header_word(const std::string& field) {
  std::string word = field.substr(0, field.find_first_of("(["));
  std::erase(word, '\n');
  return syntax::folded_key(word);
}

std::optional<std::size_t> column_named(const Row& header, const Words& known) {
  for (std::size_t i = 0; i < header.fields.size(); ++i) {
    if (known.contains(header_word(header.fields[i]))) return i;
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::size_t> size_column(const Row& header) {
  static const std::vector<Words> ranks{
      {"size", "sizes", "itemsize"}, {"weight", "weights", "length", "lengths"}, {"value", "values"}};
  for (const Words& known : ranks) {
    if (const auto column = column_named(header, known)) return column;
  }
  return std::nullopt;
}

std::optional<std::size_t> copies_column(const Row& header) {
  static const Words known{"count",  "counts", "quantity", "quantities",   "qty",    "qty.",
                           "copies", "demand", "demands",  "multiplicity", "pieces", "pcs"};
  return column_named(header, known);
}

Columns element_columns(const Row& header) {
  static const Words known{"element", "elem", "item", "member", "column", "col", "first", "second", "third"};
  Columns columns;
  for (std::size_t i = 0; i < header.fields.size(); ++i) {
    const std::string& field = header.fields[i];
    if (known.contains(stem(field)) || lowercase(field) == "e" + std::to_string(columns.size() + 1)) {
      columns.push_back(i);
    }
  }
  return columns;
}

Columns end_columns(const Row& header) {
  static const Words starts{"source", "src", "from", "fromnodeid", "node1", "vertex1", "id1", "tail"};
  static const Words ends{"target",   "dst",   "dest",    "destination", "to",
                          "tonodeid", "node2", "vertex2", "id2",         "head"};
  const auto start = column_named(header, starts);
  const auto end = column_named(header, ends);
  return start && end ? Columns{*start, *end} : Columns{};
}

bool names_an_index(const std::string& field) {
  static const Words known{"",     "#",   "id",    "index", "no",     "no.",   "nr",     "number", "row",
                           "name", "set", "setid", "item",  "itemid", "label", "triple", "bin",    "option"};
  return known.contains(syntax::folded_key(field));
}

std::string stem(const std::string& name) {
  const std::string folded = syntax::folded_key(name);
  return folded.substr(0, folded.find_last_not_of("0123456789") + 1);
}

std::string describe_column(const Row* header, std::size_t column) {
  const bool named = header != nullptr && column < header->fields.size() && !header->fields[column].empty();
  return "column " + (named ? in_quotes(header->fields[column]) : std::to_string(column + 1));
}

std::string describe_unused(const Row* header, Rows rows, const Columns& used) {
  constexpr std::size_t kMostNamed = 8;
  std::set<std::size_t> unused;
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.fields.size(); ++i) {
      if (!row.fields[i].empty() && std::ranges::find(used, i) == used.end()) unused.insert(i);
    }
  }
  if (unused.empty()) return "";
  std::vector<std::string> names;
  for (const std::size_t column : unused) {
    if (names.size() < kMostNamed) names.push_back(describe_column(header, column));
  }
  if (unused.size() > kMostNamed) names.push_back(fmt::format("{} more", unused.size() - kMostNamed));
  const std::string last = names.back();
  names.pop_back();
  return names.empty() ? last + " is not used" : fmt::format("{} and {} are not used", joined(names), last);
}

}  // namespace gadgetry::foreign
