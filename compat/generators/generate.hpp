#pragma once

#include <gadgetry/problems/instance.hpp>
#include <gadgetry/solvers/result.hpp>
#include <gadgetry/support/budget.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gadgetry {

/// The search nodes that `generate` may spend on confirming an instance, unless its limits give a number.
inline constexpr std::uint64_t kDefaultConfirmationNodes = 50'000'000;

struct GenerateOptions {
  Problem problem = Problem::x3c;
  std::int64_t scale = 1;  ///< The sets in a cover, the bins, or the size of a dominating set.
  std::uint64_t seed = 1;
  std::string family;  ///< Empty for the problem's default.
  Answer answer = Answer::yes;
  bool unique = false;       ///< Exactly one solution, as `count` counts them.
  bool unconfirmed = false;  ///< Past the family's `quick_scale`, skip the search and claim nothing from it.
};

struct Generated {
  Instance instance;
  std::string family;
  Answer answer = Answer::unknown;   ///< Unknown for a no-instance that was not confirmed.
  std::optional<Solution> solution;  ///< The planted one.
  std::string evidence;              ///< How the answer is known, as a phrase.
};

struct Family {
  Problem problem;
  std::string name;
  std::string summary;
  bool is_default = false;
  bool is_hard = false;  ///< Tuned to the threshold between yes and no.
  std::int64_t screened_from =
      0;                         ///< From this scale on, no-instances of a hard family pass the cheap tests.
  std::int64_t quick_scale = 0;  ///< Up to here, confirming is so quick that it is never skipped.
  std::int64_t max_scale = 0;
};

const std::vector<Family>& families();

/// Draws the family's candidates for this seed in turn, and returns the first that is as asked. So the limits
/// decide whether there is a result, but never which. Throws InputError for an impossible request or unknown
/// family, TooLarge past the family's `max_scale`, and Undecided when the limits run out.
Generated generate(const GenerateOptions& options, const SearchLimits& limits = {});

}  // namespace gadgetry
