#include <gadgetry/conversions.hpp>
#include <gadgetry/support/errors.hpp>

#include <fmt/format.h>

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>

namespace gadgetry::compat {
namespace {

constexpr const char* kSizeFactor = "size_factor";

template <class Any, class Closed>
Any view_as(const Closed& closed) {
  return std::visit(
      []<class T>(const T& value) { return Any(std::shared_ptr<const T>(std::shared_ptr<void>(), &value)); },
      closed);
}

template <class Any, class... Alternatives>
void copy_into(const Any& any, std::optional<std::variant<Alternatives...>>& closed) {
  const auto try_as = [&](const auto* value) {
    if (value != nullptr) closed = *value;
  };
  (try_as(any.template get_if<Alternatives>()), ...);
}

Parameters parameters_of(std::optional<std::int64_t> size_factor) {
  return size_factor ? Parameters{{kSizeFactor, *size_factor}} : Parameters{};
}

}  // namespace

AnyInstance view(const Instance& instance) { return view_as<AnyInstance>(instance); }

AnySolution view(const Solution& solution) { return view_as<AnySolution>(solution); }

std::optional<AnySolution> view(const Solution* solution) {
  if (solution == nullptr) return std::nullopt;
  return view(*solution);
}

Chain view(const Reduced& reduced) {
  const Built built{view(reduced.target), parameters_of(reduced.size_factor), reduced.labels, reduced.notes,
                    reduced.warnings};
  return {{{built, &reducer_of(problem_of(reduced.source), reduced.record.variant), view(reduced.source)}},
          reduced.record.color_seed};
}

Decision view(const Outcome& outcome) {
  return {{outcome, view(pointer_to(outcome.solution))}, outcome.at_least_tie, outcome.first_pick};
}

Instance closed(const AnyInstance& instance) {
  std::optional<Instance> copy;
  copy_into(instance, copy);
  if (!copy)
    throw InputError(fmt::format("this is an instance of {}, which only an AnyInstance can hold",
                                 instance.problem().name));
  return std::move(*copy);
}

Solution closed(const AnySolution& solution) {
  std::optional<Solution> copy;
  copy_into(solution, copy);
  if (!copy)
    throw InputError(fmt::format("this is {}, which only an AnySolution can hold", solution.describe()));
  return std::move(*copy);
}

std::optional<Solution> closed(const std::optional<AnySolution>& solution) {
  if (!solution) return std::nullopt;
  return closed(*solution);
}

Reduced closed(const Chain& chain) {
  if (chain.links.size() > 1) throw InputError("this took several reductions, which only a Chain can hold");
  const Link& link = chain.links.front();
  std::optional<std::int64_t> size_factor;
  if (link.parameters.contains(kSizeFactor)) size_factor = link.parameters.at(kSizeFactor);
  const ChainRecord::Step step = chain.record().steps.front();
  return {{closed(link.target), link.labels, size_factor, link.notes, link.warnings},
          closed(link.source),
          {step.name, step.variant, step.version, size_factor, chain.color_seed}};
}

Outcome closed(const Decision& decision) {
  return {{decision, closed(decision.solution)}, decision.at_least_tie, decision.first_pick};
}

ChainOptions opened(const ReductionOptions& options) {
  return {.variant = options.variant,
          .parameters = parameters_of(options.size_factor),
          .scale = options.scale,
          .color_seed = options.color_seed,
          .limit = options.limit};
}

ChainRecord opened(const ReductionRecord& record) {
  return {{{record.name, record.variant, record.version, parameters_of(record.size_factor)}},
          record.color_seed};
}

const Reducer& reducer_of(Problem source, const std::string& variant) {
  return *find_route(find_problem(name_of(source)).kind(), {}, variant).front();
}

}  // namespace gadgetry::compat
