#pragma once  // Internal: may change in any release.

#include <gadgetry/reductions/reduction.hpp>
#include <gadgetry/workflows/catalog.hpp>
#include <gadgetry/workflows/reducing.hpp>
#include <gadgetry/workflows/solve.hpp>

#include <optional>
#include <string>

/// Internal: between the first release's closed types and the open ones.
namespace gadgetry::compat {

/// Views, which copy nothing: what they are given must outlive them.
AnyInstance view(const Instance& instance);
AnySolution view(const Solution& solution);
/// A null pointer gives nothing.
std::optional<AnySolution> view(const Solution* solution);
Chain view(const Reduced& reduced);
Decision view(const Outcome& outcome);

/// Copies. They throw InputError for a problem or a chain that the first release's types cannot hold.
Instance closed(const AnyInstance& instance);
Solution closed(const AnySolution& solution);
std::optional<Solution> closed(const std::optional<AnySolution>& solution);
Reduced closed(const Chain& chain);
Outcome closed(const Decision& decision);

ChainOptions opened(const ReductionOptions& options);
ChainRecord opened(const ReductionRecord& record);
const Reducer& reducer_of(Problem source, const std::string& variant);

template <class T>
const T* pointer_to(const std::optional<T>& value) {
  return value ? &*value : nullptr;
}

}  // namespace gadgetry::compat
