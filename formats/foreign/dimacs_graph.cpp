#include <gadgetry/formats/foreign/forms.hpp>
#include <gadgetry/formats/foreign/rows.hpp>
#include <gadgetry/formats/numbers.hpp>
#include <gadgetry/support/names.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

namespace gadgetry::foreign {
namespace {

struct Header {
  LineNumber line = 0;
  std::int64_t vertices = 0;
  std::int64_t edges = 0;
};

Header read_header(const std::vector<std::string>& fields, LineNumber line, const SizeLimit& limit) {
  if (fields.size() != 4) {
    throw InputError("expected 'p edge', the number of vertices and the number of edges");
  }
  if (lowercase(fields[1]) == "cnf") {
    throw InputError("this is a formula, not a graph; give the instance itself");
  }
  const Header header{line, parse_whole_number(fields[2], "the number of vertices"),
                      parse_whole_number(fields[3], "the number of edges")};
  if (header.vertices < 0 || header.edges < 0) {
    throw InputError("the numbers of vertices and edges cannot be negative");
  }
  limit.check_names(header.vertices, "vertices");
  limit.check_entries(header.edges, "edges");
  return header;
}

}  // namespace

DominatingSet read_dimacs_graph(const Input& input, const ReadRequest& options) {
  std::optional<Header> header;
  std::vector<std::vector<std::string>> edges;
  std::vector<LineNumber> edge_lines;
  for (Lines lines(input.text()); lines.next();) {
    const auto fields = tagged_words(lines.text());
    if (lines.is_comment() || fields.empty() || fields[0] == "c") continue;
    input.at_line(lines.number(), [&] {
      if (fields[0] == "p") {
        if (header) throw InputError(fmt::format("a second 'p' line; the first is line {}", header->line));
        header = read_header(fields, lines.number(), options.limit);
      } else if (fields[0] == "e" || (header && looks_numeric(fields[0]))) {
        options.limit.check_entries(std::ssize(edges) + 1, "edges so far");
        edges.emplace_back();
        for (std::size_t i = fields[0] == "e" ? 1 : 0; i < fields.size(); ++i) {
          edges.back().push_back(std::to_string(parse_whole_number(fields[i], "a vertex")));
        }
        edge_lines.push_back(lines.number());
      } else if (!header && edges.empty() && has_letter(lines.text())) {
        remark(input, options, lines.number(), "read as a title");
      } else {
        throw InputError(
            fmt::format("expected a line that starts with p, e or c, but found {}", in_quotes(lines.text())));
      }
    });
  }
  if (!header) input.fail(1, "there is no line such as 'p edge 5 4' to give the graph's size");
  // Published graphs differ on whether an edge given in both directions counts once or twice.
  const std::int64_t found = std::ssize(edges);
  if (found != header->edges && found != 2 * header->edges && 2 * found != header->edges) {
    input.fail(header->line, fmt::format("this line states {}, but the file has {}",
                                         counted(header->edges, "edge"), found));
  }
  DominatingSet graph = validated(input, "edges", edge_lines, header->line, [&] {
    return DominatingSet::from_names(numbered_names(static_cast<std::size_t>(header->vertices)), edges,
                                     options.size.value_or(0));
  });
  if (!options.size) {
    input.fail(header->line, "a DIMACS graph does not say how many vertices may dominate it; give --size K");
  }
  return graph;
}

}  // namespace gadgetry::foreign
