#pragma once

#include <gadgetry/problems/instance.hpp>
#include <gadgetry/reproduce/reproduce.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gadgetry {

/// An instance that a check worked on, for saving.
struct Exhibit {
  std::string name;
  Instance instance;
  std::optional<Solution> solution;
};

struct CheckReport {
  Agreement agreement = Agreement::agrees;
  std::string computed;
  std::string sizes;
  std::vector<std::string> controls;   ///< The planted faults that the check caught.
  std::vector<std::string> surprises;  ///< Why it disagrees or is undecided.
  std::vector<std::string> details;    ///< Lines for a reader who asked for this check alone.
  std::vector<Exhibit> exhibits;
};

/// Throws InputError for a size outside the check's range. If the limits run out, the report is undecided.
CheckReport run_check(const Check& check, std::optional<std::int64_t> size = {},
                      const SearchLimits& limits = {});

/// The report as text for a terminal; with `detailed`, its details too.
std::string describe(const Check& check, const CheckReport& report, bool detailed);

/// The report under the check's name, in a map that the caller has begun.
void emit_report(Emitter& out, const Check& check, const CheckReport& report);

/// Writes NAME.yaml for each exhibit, and NAME.solution.yaml if it has a solution. Returns the number of
/// files.
int save_exhibits(const CheckReport& report, const std::string& folder);

}  // namespace gadgetry
