#include <gadgetry/drawing/render.hpp>
#include <gadgetry/reductions/table.hpp>
#include <gadgetry/scenes/scenes.hpp>
#include <gadgetry/support/errors.hpp>
#include <gadgetry/workflows/catalog.hpp>
#include <gadgetry/workflows/pictures.hpp>

#include <fmt/format.h>

#include <optional>
#include <string>

namespace gadgetry {
namespace {

using drawing::Scene;
using gadgets::Description;

std::optional<Description> description_of(const AnyInstance& instance, const Chain* chain) {
  if (chain != nullptr) return chain->describe();
  for (const Reducer* reducer : reducers()) {
    if (reducer->target != instance.problem() || !reducer->describe_bare) continue;
    if (auto description = reducer->describe_bare(instance)) return description;
  }
  return std::nullopt;
}

Scene scene_of(const AnyInstance& instance, const std::optional<Description>& description,
               const AnySolution* solution, const DrawOptions& options) {
  const ProblemEntry& problem = entry_of(instance);
  if (!problem.scene) {
    throw InputError(
        fmt::format("{} has no board to draw; reduce it first, as in: gadgetry reduce FILE | gadgetry draw -",
                    problem.kind().name));
  }
  if (options.step && *options.step < 0)
    throw InputError(fmt::format("the step is {}; it cannot be negative", *options.step));
  if (options.step.value_or(0) > 0 && solution == nullptr) {
    throw InputError(fmt::format("step {} is a position in a solution, so it needs one", *options.step));
  }
  if (solution != nullptr) instance.require_own(*solution);
  return problem.scene(instance, description ? &*description : nullptr, solution, options);
}

}  // namespace

std::string picture(const AnyInstance& instance, const Chain* chain, const AnySolution* solution,
                    const DrawOptions& options) {
  const std::optional<Description> description = description_of(instance, chain);
  Scene scene = scene_of(chain != nullptr ? chain->target() : instance, description, solution, options);
  switch (options.format) {
    case PictureFormat::svg: return drawing::to_svg(scene);
    case PictureFormat::tikz: return drawing::to_tikz(scene);
    case PictureFormat::terminal:
      return drawing::to_terminal(scene, {options.columns, options.rows, options.color, options.full});
    case PictureFormat::html: break;
  }
  if (chain != nullptr)
    scenes::add_source_side(scene, *chain, description ? &*description : nullptr, nullptr, solution);
  return drawing::to_html(scene);
}

std::string report_page(const Chain& chain, const AnySolution* of_source, const AnySolution* of_target,
                        const std::string& report_text) {
  const std::optional<Description> description = chain.describe();
  Scene scene{.title = scenes::title_of(chain.target()), .notes = {"This problem has no board to draw."}};
  try {
    if (entry_of(chain.target()).scene)
      scene = scene_of(chain.target(), description, of_target, {.format = PictureFormat::html});
  } catch (const TooLarge& refusal) {
    scene.notes = {fmt::format("The board is left out: {}.", refusal.what())};
  }
  scenes::add_source_side(scene, chain, description ? &*description : nullptr, of_source, of_target);
  scene.interaction.report = report_text;
  return drawing::to_html(scene);
}

}  // namespace gadgetry
