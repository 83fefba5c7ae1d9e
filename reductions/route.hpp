#pragma once

#include <gadgetry/reductions/reducer.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace gadgetry {

/// Reductions in a row, each from the target of the one before.
using Route = std::vector<const Reducer*>;

/// The shortest route from `source` to the problem named `to`, through a reduction of this variant if one is
/// given. Without `to`, it ends at the nearest game. Throws InputError, with the reason, if there is none.
Route find_route(const ProblemKind& source, std::string_view to = {}, const std::string& variant = {});

/// The variants that lead from `source` to `to`, in the order of the table.
std::vector<std::string> variants_between(const ProblemKind& source, std::string_view to);

/// The variant that find_route() needs to find this route; empty if it needs none.
std::string variant_of(const Route& route);

/// Such as "sat -> exact-cover -> two-dots (three-colors)".
std::string describe_route(const Route& route);

}  // namespace gadgetry
