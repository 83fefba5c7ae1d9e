#include <gadgetry/generators/candidate.hpp>
#include <gadgetry/generators/confirm.hpp>
#include <gadgetry/generators/generate.hpp>
#include <gadgetry/support/errors.hpp>
#include <gadgetry/support/limit_scope.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <utility>

namespace gadgetry {
namespace {

using namespace generation;

/// Elimination is cubic, and past this scale no search could confirm a hard no-instance anyway.
constexpr std::int64_t kLargestScreened = 200;

constexpr std::size_t kBytesPerScale = 256;

struct Recipe {
  Family family;
  Candidate (*draw)(const Draw&, Random&);
};

const std::vector<Recipe>& recipes() {
  using enum Problem;
  static const std::vector<Recipe> table = {
      {{x3c, "regular", "every element in about six sets, where covers begin to exist", true, true, 3, 30,
        100'000},
       draw_regular_x3c},
      {{x3c, "matching", "3-dimensional matching at its threshold", false, true, 5, 30, 100'000},
       draw_matching_x3c},
      {{x3c, "planted", "easy: a cover, or a near miss, and a few more sets", false, false, 0, 1'000,
        1'000'000},
       draw_planted_x3c},
      {{four_partition, "threshold", "sizes from the range where partitions begin to exist", true, true, 4,
        20, 20'000},
       draw_threshold_four_partition},
      {{four_partition, "matching", "numerical 4-dimensional matching at its threshold", false, true, 4, 20,
        20'000},
       draw_matching_four_partition},
      {{four_partition, "planted", "easy: small sizes, many of them equal", false, false, 0, 6, 1'000'000},
       draw_planted_four_partition},
      {{dominating_set, "planted", "easy: stars joined by a few edges", true, false, 0, 20, 1'000'000},
       draw_planted_dominating_set},
  };
  return table;
}

const Recipe& recipe_for(const GenerateOptions& options) {
  std::vector<std::string> names;
  for (const Recipe& recipe : recipes()) {
    const Family& family = recipe.family;
    if (family.problem != options.problem) continue;
    if (options.family.empty() ? family.is_default : family.name == lowercase(options.family)) return recipe;
    names.push_back(family.name);
  }
  if (names.empty()) {
    throw InputError(fmt::format(
        "there is no generator for {}; generate x3c, 4-partition or dominating-set, and reduce it",
        name_of(options.problem)));
  }
  throw InputError(fmt::format("{} has no family {}; {}", name_of(options.problem), in_quotes(options.family),
                               suggestion(options.family, names)));
}

void check_request(const GenerateOptions& options, const Family& family) {
  if (options.scale < 1) {
    throw InputError(fmt::format("the scale is {}; it must be at least 1", options.scale));
  }
  if (options.scale > family.max_scale) {
    throw TooLarge(fmt::format("the scale is {}; the family {} goes up to {}", with_commas(options.scale),
                               in_quotes(family.name), with_commas(family.max_scale)));
  }
  if (options.answer == Answer::unknown) throw InputError("the answer to generate must be yes or no");
  if (options.answer == Answer::yes) return;
  if (options.unique) throw InputError("a no-instance cannot have a unique solution");
  if (options.problem == Problem::four_partition && options.scale == 1) {
    throw InputError("one bin is always a yes; a no-instance needs a scale of at least 2");
  }
}

}  // namespace

const std::vector<Family>& families() {
  static const std::vector<Family> list = [] {
    std::vector<Family> all;
    for (const Recipe& recipe : recipes()) all.push_back(recipe.family);
    return all;
  }();
  return list;
}

Generated generate(const GenerateOptions& options, const SearchLimits& limits) {
  const auto& [family, draw_candidate] = recipe_for(options);
  check_request(options, family);
  require_memory(options.scale, kBytesPerScale, "planted sets, bins or vertices");
  const Draw draw{static_cast<int>(options.scale), options.answer == Answer::yes, options.unique};
  const bool skip_search = options.unconfirmed && options.scale > family.quick_scale;
  const bool screened =
      family.is_hard && options.scale >= family.screened_from && options.scale <= kLargestScreened;

  SearchLimits confirmation = limits;
  if (confirmation.nodes == 0) confirmation.nodes = kDefaultConfirmationNodes;
  if (options.unconfirmed) confirmation.nodes = 0;
  Budget budget(confirmation);

  for (std::uint64_t attempt = 0; budget.spend(attempt == 0 ? 0 : options.scale); ++attempt) {
    Random random(options.seed, attempt);
    Candidate candidate = draw_candidate(draw, random);
    const auto accept = [&, name = family.name](Answer answer, std::string evidence) {
      return Generated{std::move(candidate.instance), name, answer, std::move(candidate.planted),
                       std::move(evidence)};
    };
    if (draw.plant) {
      if (!draw.unique) return accept(Answer::yes, "a solution was planted");
      if (skip_search) {
        return accept(Answer::yes, "a solution was planted; whether it is unique was not checked");
      }
      if (has_one_solution(candidate.instance, budget)) {
        return accept(Answer::yes, "a solution was planted, and a complete search found no other");
      }
      continue;
    }
    if (screened && !passes_cheap_tests(candidate.instance, budget)) continue;
    if (skip_search) return accept(Answer::unknown, "no solution was planted, and none was looked for");
    const Finding finding = decide(candidate.instance, budget);
    if (finding.answer == Answer::no) {
      return accept(Answer::no,
                    "refuted by " + finding.method + (screened ? ", but not by the cheap tests" : ""));
    }
  }
  throw Undecided(fmt::format("could not confirm {} at scale {}: {}; try a smaller scale, or --unconfirmed",
                              draw.plant ? "a unique solution" : "a no-instance", options.scale,
                              budget.stop_reason()));
}

}  // namespace gadgetry
