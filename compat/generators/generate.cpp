#include <gadgetry/conversions.hpp>
#include <gadgetry/generators/generate.hpp>
#include <gadgetry/workflows/decision.hpp>

#include <vector>

namespace gadgetry {

using namespace compat;

static_assert(kDefaultConfirmationNodes == generation::kDefaultNodes);

const std::vector<Family>& families() {
  static const std::vector<Family> list = [] {
    std::vector<Family> all;
    for (const Problem problem : {Problem::x3c, Problem::four_partition, Problem::dominating_set}) {
      const auto& recipes = find_problem(name_of(problem)).generator->recipes;
      for (const generation::Recipe& recipe : recipes) {
        all.push_back({problem, recipe.name, recipe.summary, &recipe == &recipes.front(), recipe.is_hard,
                       recipe.screened_from, recipe.quick_scale, recipe.max_scale});
      }
    }
    return all;
  }();
  return list;
}

Generated generate(const GenerateOptions& options, const SearchLimits& limits) {
  const generation::Sample sample = generate_sample(
      name_of(options.problem),
      {options.scale, options.seed, options.family, options.answer, options.unique, options.unconfirmed},
      limits);
  return {closed(sample.instance), sample.family, sample.answer, closed(sample.solution), sample.evidence};
}

}  // namespace gadgetry
