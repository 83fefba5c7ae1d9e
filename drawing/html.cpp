#include <gadgetry/drawing/figure/figure.hpp>
#include <gadgetry/drawing/lettering.hpp>
#include <gadgetry/drawing/page/assets.hpp>
#include <gadgetry/drawing/page/data.hpp>
#include <gadgetry/drawing/render.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

namespace gadgetry::drawing {
namespace {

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
