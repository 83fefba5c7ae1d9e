#include <gadgetry/conversions.hpp>
#include <gadgetry/problems/instance.hpp>
#include <gadgetry/support/errors.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

namespace gadgetry {

using namespace compat;

namespace {

// In the order of Problem.
constexpr std::array kKinds{kind_of<X3C>,     kind_of<FourPartition>, kind_of<DominatingSet>,
                            kind_of<TwoDots>, kind_of<Kingdomino>,    kind_of<KingdominoDraft>};

}  // namespace

std::string name_of(Problem problem) {
  return std::string(kKinds.at(static_cast<std::size_t>(problem)).name);
}

Problem problem_named(std::string_view name) {
  const auto found = std::ranges::find(kKinds, find_problem(name).kind());
  if (found == kKinds.end())
    throw InputError(
        fmt::format("the problem {} is newer than the type Problem; use find_problem()", in_quotes(name)));
  return static_cast<Problem>(found - kKinds.begin());
}

std::string describe_size(const Instance& instance) { return view(instance).size(); }

Verdict verify(const Instance& instance, const Solution& solution) {
  if (problem_of(instance) != problem_of(solution)) {
    throw InputError(fmt::format("the solution is for {}, but the instance is {}",
                                 name_of(problem_of(solution)), name_of(problem_of(instance))));
  }
  return view(instance).judge(view(solution));
}

}  // namespace gadgetry
