#include <gadgetry/drawing/folding.hpp>
#include <gadgetry/drawing/render.hpp>
#include <gadgetry/scenes/scenes.hpp>
#include <gadgetry/support/errors.hpp>
#include <gadgetry/support/text.hpp>
#include <gadgetry/workflows/draw.hpp>

#include <fmt/format.h>

namespace gadgetry {
namespace {

using drawing::Scene;

Scene scene_of(const Instance& instance, const Reduced* reduced, const Solution* solution,
               const DrawOptions& options) {
  const Problem problem = problem_of(instance);
  if (solution != nullptr && problem_of(*solution) != problem) {
    throw InputError(fmt::format("the solution is for {}, but the instance is {}",
                                 name_of(problem_of(*solution)), name_of(problem)));
  }
  if (const auto* board = std::get_if<TwoDots>(&instance)) {
    return labeling::two_dots_scene(*board, reduced, std::get_if<Play>(solution), options);
  }
  if (const auto* game = std::get_if<Kingdomino>(&instance)) {
    return labeling::kingdomino_scene(*game, reduced, std::get_if<Tiling>(solution), options);
  }
  return labeling::draft_scene(std::get<KingdominoDraft>(instance), options);
}

void check_size(std::int64_t shown, Problem problem, bool has_gadgets, const DrawOptions& options) {
  const std::int64_t limit = labeling::piece_limit(problem, options.format);
  if (shown <= limit || options.format == PictureFormat::terminal) return;
  std::vector<std::string> remedies;
  if (options.full && problem != Problem::two_dots) remedies.emplace_back("leave out --full");
  if (has_gadgets) remedies.emplace_back("pick a small part with --gadget");
  if (shown <= kMostPiecesInSvg) remedies.emplace_back("draw it with -o FILE.svg");
  if (remedies.size() < 2) remedies.emplace_back("leave out -o for an overview in the terminal");
  throw TooLarge(fmt::format("the picture would show {} pieces, and the limit in this format is {}; {}",
                             with_commas(shown), with_commas(limit), joined(remedies, ", or ")));
}

Scene checked_scene(const Instance& instance, const Reduced* reduced, const Solution* solution,
                    const DrawOptions& options) {
  if (problem_of(instance) < Problem::two_dots) {
    throw InputError(
        fmt::format("{} has no board to draw; reduce it first, as in: gadgetry reduce FILE | gadgetry draw -",
                    name_of(problem_of(instance))));
  }
  if (options.step && *options.step < 0) {
    throw InputError(fmt::format("the step is {}; it cannot be negative", *options.step));
  }
  if (options.step.value_or(0) > 0 && solution == nullptr) {
    throw InputError(fmt::format("step {} is a position in a solution, so it needs one", *options.step));
  }
  if (const auto* board = std::get_if<TwoDots>(&instance);
      board != nullptr && options.gadget.empty() && !options.step) {
    check_size(board->dot_count(), Problem::two_dots, reduced != nullptr, options);
  }
  // The reduction's own target equals the instance, and numbers its colors as the gadgets do.
  Scene scene = scene_of(reduced != nullptr ? reduced->target : instance, reduced, solution, options);
  if (!options.gadget.empty()) drawing::focus_on(scene, options.gadget);
  if (!options.title.empty()) scene.title = options.title;
  if (options.format != PictureFormat::terminal) {
    check_size(drawing::pieces_shown(scene), problem_of(instance), !scene.gadgets.empty(), options);
  }
  return scene;
}

}  // namespace

std::optional<PictureFormat> picture_format_of(const std::string& path) {
  const std::string name = lowercase(path);
  if (name.ends_with(".svg")) return PictureFormat::svg;
  if (name.ends_with(".tex") || name.ends_with(".tikz")) return PictureFormat::tikz;
  if (name.ends_with(".html") || name.ends_with(".htm")) return PictureFormat::html;
  if (name.ends_with(".txt")) return PictureFormat::terminal;
  return std::nullopt;
}

std::string draw(const Instance& instance, const Reduced* reduced, const Solution* solution,
                 const DrawOptions& options) {
  Scene scene = checked_scene(instance, reduced, solution, options);
  switch (options.format) {
    case PictureFormat::svg: return drawing::to_svg(scene);
    case PictureFormat::tikz: return drawing::to_tikz(scene);
    case PictureFormat::terminal:
      return drawing::to_terminal(scene, {options.columns, options.rows, options.color, options.full});
    case PictureFormat::html: break;
  }
  if (reduced != nullptr) labeling::add_source_side(scene, *reduced, nullptr, solution);
  return drawing::to_html(scene);
}

std::string draw_report(const Reduced& reduced, const Solution* of_source, const Solution* of_target,
                        const std::string& report_text) {
  Scene scene;
  try {
    scene = checked_scene(reduced.target, &reduced, of_target, {.format = PictureFormat::html});
  } catch (const TooLarge& refusal) {
    scene.title = labeling::title_of(reduced.target);
    scene.notes = {fmt::format("The board is left out: {}.", refusal.what())};
  }
  labeling::add_source_side(scene, reduced, of_source, of_target);
  scene.interaction.report = report_text;
  return drawing::to_html(scene);
}

}  // namespace gadgetry
