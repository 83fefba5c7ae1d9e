#include <gadgetry/formats/codecs/two_dots.hpp>
#include <gadgetry/reductions/comparison.hpp>
#include <gadgetry/reductions/recoloring.hpp>
#include <gadgetry/scenes/scenes.hpp>
#include <gadgetry/solvers/two_dots/solver.hpp>
#include <gadgetry/workflows/catalog.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace gadgetry {
namespace {

drawing::Scene scene(const AnyInstance& game, const gadgets::Description* description,
                     const AnySolution* solution, const DrawOptions& options) {
  return scenes::two_dots_scene(game.as<TwoDots>(), description,
                                solution != nullptr ? &solution->as<Play>() : nullptr, options);
}

AnyInstance shuffle_colors(const AnyInstance& game, std::uint64_t seed) {
  return with_shuffled_color_names(game.as<TwoDots>(), seed);
}

std::optional<std::string> difference(const AnyInstance& found, const AnyInstance& expected) {
  return first_difference(found.as<TwoDots>(), expected.as<TwoDots>());
}

}  // namespace

ProblemEntry two_dots_entry() {
  return {.question = "Can the goals be met within the move limit?",
          .files = codecs::two_dots(),
          .solve = solver(solve_two_dots),
          .count = counter(count_winning_plays),
          .scene = scene,
          .shuffle_colors = shuffle_colors,
          .difference = difference};
}

}  // namespace gadgetry
