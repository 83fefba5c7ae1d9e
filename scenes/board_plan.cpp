#include <gadgetry/scenes/board_plan.hpp>

#include <algorithm>

namespace gadgetry::labeling {
namespace {

using namespace drawing;

// Colors with one role share a hue, in two shades; their marks tell them apart.
void color_as(BoardPlan& plan, Color first, int count, Rgb hue, char key, const std::string& role) {
  LegendEntry entry{.text = role};
  for (Color color = first; color < first + count; ++color) {
    plan.swatches[color].fill = lightened(hue, 0.15 + (color - first) % 2 * 0.3);
    plan.swatches[color].key = key;
    entry.swatches.push_back(color);
  }
  plan.legend.push_back(std::move(entry));
}

void add_bracket(BoardPlan& plan, std::string text, Bounds span, Side side, int gadget) {
  plan.captions.push_back({{std::move(text), span, side, Label::Style::bracket, gadget}, side == Side::left});
}

bool is_trivial(const TwoDots& board) { return board.dot_count() == 2; }

}  // namespace

void plan_two_rows(const X3C& source, BoardPlan& plan) {
  constexpr int kColumnsPerSet = 8;
  color_as(plan, 0, source.set_count(), kGreen, 'S', "sets");
  color_as(plan, source.set_count(), source.element_count(), kYellow, 'a',
           "elements, in the universe's order");
  plan.opening =
      "Each element needs a move of its own, which leaves just enough moves for the cycles of an exact "
      "cover.";
  for (int set = 0; set < source.set_count(); ++set) {
    plan.gadgets.push_back(
        {numbered("set", set),
         {"sets"},
         "Only the cycle round a set's square removes the dots that keep its three pairs apart."});
    const int x = kColumnsPerSet * set;
    add_bracket(plan, set_text(source, set, true), {{x, 0}, {x + kColumnsPerSet - 1, 0}}, Side::below, set);
  }
  plan.gadget_of = [](Cell cell, Color) { return cell.x / kColumnsPerSet; };
}

void plan_two_columns(const X3C& source, BoardPlan& plan) {
  const int sets = source.set_count();
  const int elements = source.element_count();
  color_as(plan, 0, sets, kGreen, 'S', "sets");
  color_as(plan, sets, elements, kYellow, 'a', "element pairs");
  color_as(plan, sets + elements, elements, kSky, 'b', "pairs that they free");
  color_as(plan, sets + 2 * elements, 1, kVermilion, 'z', "the goal");
  plan.opening =
      "The two goal dots must come level: each chosen set widens their gap by 1, and each element covered "
      "once closes it by 2.";

  // The gadgets are bands of rows, from the bottom up.
  std::vector<int> ends;
  const auto add_band = [&](Gadget gadget, std::string text, int rows) {
    const int start = ends.empty() ? 0 : ends.back();
    add_bracket(plan, std::move(text), {{0, start}, {0, start + rows - 1}}, Side::left,
                static_cast<int>(ends.size()));
    plan.gadgets.push_back(std::move(gadget));
    ends.push_back(start + rows);
  };
  std::vector<int> holders(elements);
  for (const Triple& set : source.sets()) {
    for (const int element : set) ++holders[element];
  }
  for (int element = 0; element < elements; ++element) {
    add_band({numbered("element", element),
              {"elements"},
              "An element's two dots come level only if exactly one chosen set holds it, and taking them "
              "frees a pair in the left column."},
             brief_name(source.universe()[element]), 2 * holders[element] + 2 * elements + 1);
  }
  add_band({"goal",
            {},
            "The goal dots meet only when every element's pair is gone and no more sets were chosen than a "
            "cover has."},
           "goal", 2 * sets + 5 * source.cover_size() + 1);
  for (int set = 0; set < sets; ++set) {
    add_band({numbered("set", set),
              {"sets"},
              "The cycle round a set's square removes its dots from the bands of its three elements."},
             "S" + std::to_string(set + 1), 2);
  }
  plan.gadget_of = [ends](Cell cell, Color) {
    return static_cast<int>(std::upper_bound(ends.begin(), ends.end(), cell.y) - ends.begin());
  };
}

void plan_dominating_set(const TwoDots& board, const DominatingSet& graph, BoardPlan& plan) {
  const int vertices = graph.vertex_count();
  color_as(plan, 0, vertices, kSky, 'V', "vertices");
  color_as(plan, vertices, 1, kVermilion, 'z', "the goal");
  plan.opening = "The goal dots form one long row only when every vertex's test column has dropped.";
  for (int vertex = 0; vertex < vertices; ++vertex) {
    plan.gadgets.push_back(
        {numbered("vertex", vertex),
         {"vertices"},
         "The cycle round a vertex's square lowers the test column of each vertex that it dominates."});
    add_bracket(plan, brief_name(graph.vertices()[vertex]), {{2 * vertex, 0}, {2 * vertex + 1, 0}},
                Side::below, vertex);
  }
  const int block = 2 * vertices;
  for (int x = block; x < board.width(); x += block) {
    add_bracket(plan, "tests " + std::to_string(x / block), {{x, 0}, {x + block - 1, 0}}, Side::below,
                static_cast<int>(plan.gadgets.size()));
    plan.gadgets.push_back({numbered("tests", x / block - 1),
                            {"tests"},
                            "A test column joins the anchors beside it only if its vertex is dominated; the "
                            "repeats make one gap fatal."});
  }
  plan.gadget_of = [=](Cell cell, Color) {
    return cell.x < block ? cell.x / 2 : vertices + cell.x / block - 1;
  };
}

BoardPlan plan_of(const TwoDots& board, const Reduced* reduced) {
  BoardPlan plan{.swatches = swatches_for(board.color_names(), Glyph::disc)};
  plan.legend = legend_of_marks(board.color_names(), plan.swatches);
  plan.swatches.push_back({"#", lightened(kSlate, 0.5), Glyph::speck, '#', false});
  if (reduced != nullptr && !is_trivial(board)) {
    if (const auto* graph = std::get_if<DominatingSet>(&reduced->source)) {
      plan_dominating_set(board, *graph, plan);
    } else if (reduced->record.variant == "three-colors") {
      plan_three_colors(board, std::get<X3C>(reduced->source), plan);
    } else if (reduced->record.variant == "two-rows") {
      plan_two_rows(std::get<X3C>(reduced->source), plan);
    } else if (reduced->record.variant == "two-columns") {
      plan_two_columns(std::get<X3C>(reduced->source), plan);
    }
  }
  const auto has_blank = [](const auto& column) {
    return std::count(column.begin(), column.end(), kBlank) > 0;
  };
  if (std::any_of(board.columns().begin(), board.columns().end(), has_blank)) {
    plan.legend.push_back({{board.color_count()}, "blank"});
  }
  return plan;
}

}  // namespace gadgetry::labeling
