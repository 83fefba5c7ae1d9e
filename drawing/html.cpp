#include <gadgetry/drawing/figure/figure.hpp>
#include <gadgetry/drawing/folding.hpp>
#include <gadgetry/drawing/lettering.hpp>
#include <gadgetry/drawing/page/assets.hpp>
#include <gadgetry/drawing/render.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

// The page's data is typed in page/types.d.ts.

namespace gadgetry::drawing {
namespace {

template <class List, class Write>
std::string array_of(const List& list, Write write) {
  std::vector<std::string> parts;
  for (const auto& entry : list) parts.push_back(write(entry));
  return "[" + joined(parts, ",") + "]";
}

template <class List>
std::string numbers(const List& list) {
  return array_of(list, [](auto number) { return std::to_string(number); });
}

std::string cells(const Move& move) {
  return array_of(move, [](Cell cell) { return fmt::format("[{},{}]", cell.x, cell.y); });
}

// JavaScript's numbers are exact only up to 2^53.
std::string big(std::int64_t number) { return fmt::format("\"{}\"", number); }

std::string json_of(const Step& step) {
  return fmt::format(R"({{"title":{},"sentence":{},"status":{},"gadget":{},"played":{},"traced":{}}})",
                     json_quoted(step.title), json_quoted(step.sentence), json_quoted(step.status),
                     step.gadget, step.played, step.traced);
}

std::string json_of(const Replay& replay, const Panel& panel) {
  const Folding folding = fold({}, panel);
  const Cell origin = *folding.place({0, 0});
  return fmt::format(R"({{"origin":[{},{}],"columns":{},"moves":{}}})", origin.x, origin.y,
                     array_of(replay.columns, numbers<std::vector<Color>>), array_of(replay.moves, cells));
}

std::string json_of(const TrackPuzzle& track) {
  const auto set = [](const TrackPuzzle::Set& one) {
    return fmt::format(R"({{"elements":{},"skip":{},"take":{}}})", numbers(one.elements), cells(one.skip),
                       cells(one.take));
  };
  return fmt::format(R"({{"sets":{},"elementNames":{},"elementColumns":{},"tallyColumn":{},"levelRow":{}}})",
                     array_of(track.sets, set), array_of(track.element_names, json_quoted),
                     numbers(track.element_columns), track.tally_column, track.level_row);
}

std::string json_of(const BinPuzzle& bins) {
  return fmt::format(R"({{"sizes":{},"binSize":{},"zippers":{},"binOf":{}}})", array_of(bins.sizes, big),
                     big(bins.bin_size), numbers(bins.zippers), numbers(bins.bin_of));
}

std::string page_data(const Scene& scene) {
  const Interaction& page = scene.interaction;
  const auto gadget = [](const Gadget& one) {
    return fmt::format(R"({{"name":{},"sentence":{}}})", json_quoted(one.name), json_quoted(one.sentence));
  };
  return fmt::format(R"({{"gadgets":{},"steps":{},"firstStep":{},"replay":{},"track":{},"bins":{}}})",
                     array_of(scene.gadgets, gadget),
                     array_of(page.steps, [](const Step& step) { return json_of(step); }), page.first_step,
                     page.replay ? json_of(*page.replay, scene.panels.front()) : "null",
                     page.track ? json_of(*page.track) : "null", page.bins ? json_of(*page.bins) : "null");
}

std::string paragraphs(const std::vector<std::string>& notes) {
  std::string html;
  for (const std::string& note : notes) html += fmt::format("<p class=\"note\">{}</p>\n", xml_escaped(note));
  return html;
}

std::string source_section(const SourceSide& source) {
  std::string html = fmt::format("<section id=\"source\">\n<h2>{}</h2>\n{}<ol id=\"entries\">\n",
                                 xml_escaped(source.title), paragraphs(source.notes));
  for (const auto& [text, outcome, gadget] : source.entries) {
    html += fmt::format(
        "<li tabindex=\"0\" data-gadget=\"{}\"><label><span class=\"entry\">{}</span></label>"
        "<span class=\"outcome\">{}</span></li>\n",
        gadget, xml_escaped(text), xml_escaped(outcome));
  }
  return html + "</ol>\n</section>\n";
}

std::string report_section(const std::string& report) {
  std::string html = "<section id=\"report\">\n<h2>Round trip</h2>\n<pre>";
  for (const std::string& line : lines_of(report)) html += xml_escaped(line) + "\n";
  return html + "</pre>\n</section>\n";
}

// In one pass, so that a name which looks like a slot stays text.
std::string filled(std::string_view page,
                   const std::vector<std::pair<std::string_view, std::string>>& slots) {
  std::string html;
  for (const auto& [slot, content] : slots) {
    const std::size_t at = page.find(slot);
    html += page.substr(0, at);
    html += content;
    page.remove_prefix(at + slot.size());
  }
  return html += page;
}

}  // namespace

std::string to_html(const Scene& scene) {
  const Interaction& page = scene.interaction;
  const bool has_picture = !scene.panels.empty() || !scene.trays.empty();
  return filled(kPageMarkup, {{"{{title}}", xml_escaped(scene.title)},
                              {"{{style}}", kPageStyle},
                              {"{{title}}", xml_escaped(scene.title)},
                              {"{{notes}}", paragraphs(scene.notes)},
                              {"{{picture}}", has_picture ? svg_element(lay_out(scene, false)) : ""},
                              {"{{report}}", page.report.empty() ? "" : report_section(page.report)},
                              {"{{source}}", page.source ? source_section(*page.source) : ""},
                              {"{{data}}", page_data(scene)},
                              {"{{script}}", kPageScript}});
}

}  // namespace gadgetry::drawing
