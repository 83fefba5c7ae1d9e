#include <gadgetry/conversions.hpp>
#include <gadgetry/reductions/reduction.hpp>
#include <gadgetry/reductions/table.hpp>
#include <gadgetry/support/errors.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

namespace gadgetry {

using namespace compat;

namespace {

// The table holds plain function pointers, so each row has functions of its own.
template <std::size_t kRow>
Reduction row() {
  const Reducer& reducer = *reducers().at(kRow);
  const auto build = [](const Instance& source, const ReductionOptions& options) -> Construction {
    const Route route{reducers().at(kRow)};
    const bool takes_options = route.front()->takes_scale;
    const BuildOptions own =
        takes_options ? BuildOptions{opened(options).parameters, options.scale} : BuildOptions{};
    return closed(Chain::build(route, view(source), own, options.limit));
  };
  const auto lift = [](const Reduced& reduced, const Solution& solution) {
    return closed(reducers().at(kRow)->lift(view(reduced).links.front(), view(solution)));
  };
  const auto extract = [](const Reduced& reduced, const Solution& solution) {
    return closed(reducers().at(kRow)->extract(view(reduced).links.front(), view(solution)));
  };
  return {reducer.name,
          reducer.implied_variant ? "" : reducer.variant,
          problem_named(reducer.source.name),
          problem_named(reducer.target.name),
          build,
          lift,
          extract,
          reducer.quick_scale};
}

}  // namespace

const std::vector<Reduction>& reductions() {
  static const std::vector<Reduction> table{row<0>(), row<1>(), row<2>(), row<3>(), row<4>()};
  return table;
}

const Reduction& find_reduction(Problem source, const std::string& variant) {
  const Route all = reducers();
  const auto position = std::ranges::find(all, &reducer_of(source, variant)) - all.begin();
  if (position >= std::ssize(reductions()))
    throw InputError(
        fmt::format("the variant {} is newer than this table; use find_route()", in_quotes(variant)));
  return reductions()[position];
}

Reduced reduce(const Instance& source, const ReductionOptions& options) {
  return closed(make_chain(view(source), opened(options)));
}

Reduced restore(const Instance& source, const ReductionRecord& record, const Instance& target,
                const SizeLimit& limit) {
  return closed(restore_chain(view(source), opened(record), view(target), limit));
}

Solution lift(const Reduced& reduced, const Solution& of_source, const SizeLimit& limit) {
  return closed(view(reduced).lift(view(of_source), limit));
}

Solution extract(const Reduced& reduced, const Solution& of_target) {
  return closed(view(reduced).extract(view(of_target)));
}

}  // namespace gadgetry
