#pragma once

#include <gadgetry/formats/input.hpp>
#include <gadgetry/formats/read_request.hpp>
#include <gadgetry/problems/instance.hpp>
#include <gadgetry/reductions/reduction.hpp>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace gadgetry {

struct ReadOptions {
  std::string form;                 ///< One of input_forms(); empty to tell it from the name and content.
  std::optional<Problem> expected;  ///< Settles what a plain list holds, and refuses other problems.
  std::optional<std::int64_t> dominating_set_size;  ///< A DIMACS graph does not state one.
  SizeLimit limit;
  std::function<void(const std::string&)> remark;  ///< Told, as `file:line: text`, of each choice of reading.
};

// All of these throw FileError for bad input.

/// Any instance, in any form. It never reads `source`, `reduction` or the gadget labels.
Instance read_instance(const Input& input, const ReadOptions& options = {});

/// A reduced instance, checked against what its source gives. Nothing if the file has no `source`.
std::optional<Reduced> read_reduced(const Input& input, const ReadOptions& options = {});

/// The `gadget` of each run of a valid Kingdomino file; none if no run has one.
std::vector<std::string> read_gadget_labels(const Input& input, const SizeLimit& limit = {});

/// A solution of this instance in YAML or JSON, or a SAT solver's output for its exported formula.
/// It is not yet verified, except that an assignment that fails the formula throws Rejection.
Solution read_solution(const Input& input, const Instance& instance, const SizeLimit& limit = {});

}  // namespace gadgetry
