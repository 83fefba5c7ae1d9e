#include <gadgetry/formats/foreign/named_sets.hpp>
#include <gadgetry/support/names.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <utility>

namespace gadgetry::foreign {

void NamedSets::add(const Reading& file, LineNumber set_line, std::vector<std::string> names) {
  file.input().at_line(set_line, [&] { file.limit().check_names(std::ssize(sets) + 1, "sets so far"); });
  sets.push_back(std::move(names));
  set_lines.push_back(set_line);
}

X3C NamedSets::as_x3c(const Reading& file, std::string_view advice) const {
  if (!secondary.empty()) {
    file.fail(line, fmt::format("not X3C: there are secondary items ({}), but X3C covers every element",
                                in_quotes(joined(secondary, " "))));
  }
  return file.validated(
      "sets", set_lines, line, [&] { return X3C::from_names(universe, sets); }, advice);
}

ExactCover NamedSets::as_exact_cover(const Reading& file) const {
  NameTable seen;
  for (std::size_t set = 0; !universe && set < sets.size(); ++set) {
    for (const std::string& name : sets[set]) seen.intern(name);
  }
  return file.validated("options", set_lines, line, [&] {
    return ExactCover::from_names(universe ? *universe : seen.names(), secondary, sets);
  });
}

AnyInstance NamedSets::as_x3c_unless_asked(const Reading& file) const {
  if (file.wants("exact-cover")) return as_exact_cover(file);
  return as_x3c(file);
}

}  // namespace gadgetry::foreign
