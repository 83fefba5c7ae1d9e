#pragma once  // Internal: may change in any release.

#include <gadgetry/formats/read_request.hpp>
#include <gadgetry/formats/syntax/tree.hpp>
#include <gadgetry/problems/any.hpp>
#include <gadgetry/solvers/encoding.hpp>

#include <functional>
#include <optional>
#include <variant>

/// Other projects' forms, and plain lists. All of these throw FileError for bad input.
namespace gadgetry::foreign {

/// Tells the file's form. A file in our own keys comes back parsed, and any other as its instance. It is for
/// the caller to apply `bins` and `size`, and to check the problem against `as` and `expected`.
std::variant<syntax::Tree, AnyInstance> recognize(const Input& input, const ReadRequest& request);

/// Whether the file is YAML or JSON with keys, without reading it all.
bool is_keyed(const Input& input, const ReadRequest& request);

/// A SAT solver's output, or a solution in PACE's form; nothing for a file in our own keys. `encode` gives
/// the formula that the solver was given; a Formula is its own, and needs none. The solution is not yet
/// verified, except that an assignment that fails an encoding throws Rejection.
std::optional<AnySolution> read_solution(const Input& input, const AnyInstance& instance,
                                         const std::function<Encoding<AnySolution>()>& encode,
                                         const ReadRequest& request);

}  // namespace gadgetry::foreign
