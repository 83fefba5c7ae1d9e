#pragma once

#include <gadgetry/problems/instance.hpp>
#include <gadgetry/support/size_limit.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gadgetry {

struct ReductionOptions {
  std::string variant;                      ///< Empty for the source problem's first reduction.
  std::optional<std::int64_t> size_factor;  ///< 4-Partition only; by default the least sound one.
  std::int64_t scale = 1;                   ///< Multiplies the size factor, or takes copies of the source.
  std::optional<std::uint64_t> color_seed;  ///< Renames the colors at random.
  SizeLimit limit;
};

/// What it takes, besides the source, to build the same target again.
struct ReductionRecord {
  std::string name;
  std::string variant;
  int version = 1;
  std::optional<std::int64_t> size_factor;
  std::optional<std::uint64_t> color_seed;
  bool operator==(const ReductionRecord&) const = default;
};

/// The parts that a reduction builds.
struct Construction {
  Instance target;
  std::vector<std::string> labels;  ///< Kingdomino: the gadget of each run of dominoes.
  std::optional<std::int64_t> size_factor;
  std::vector<std::string> notes;     ///< Where this departs from the paper.
  std::vector<std::string> warnings;  ///< Why the two answers may differ.
};

struct Reduced : Construction {
  Instance source;
  ReductionRecord record;
};

/// A reduction is three maps. They may take their input as valid: the functions below check both sides.
struct Reduction {
  std::string name;
  std::string variant;  ///< Empty where the source problem has only one reduction.
  Problem source;
  Problem target;
  Construction (*reduce)(const Instance& source, const ReductionOptions& options);
  Solution (*lift)(const Reduced& reduced, const Solution& of_source);
  Solution (*extract)(const Reduced& reduced, const Solution& of_target);
  int quick_scale = 2;  ///< Up to this scale, a round trip of an easy source takes milliseconds.
};

/// The table that the commands, the round trips and the property tests all read.
const std::vector<Reduction>& reductions();

/// Throws InputError if there is none.
const Reduction& find_reduction(Problem source, const std::string& variant = {});

Reduced reduce(const Instance& source, const ReductionOptions& options = {});

/// Builds the target again from a saved source and record. Throws InputError, naming the first difference,
/// unless that gives `target`.
Reduced restore(const Instance& source, const ReductionRecord& record, const Instance& target,
                const SizeLimit& limit = {});

/// Turns a solution of the source into one of the target, and has the referees check both.
/// Throws Rejection if the solution is not valid or has no layout.
Solution lift(const Reduced& reduced, const Solution& of_source, const SizeLimit& limit = {});

/// Turns any valid solution of the target into one of the source, and has the referees check both.
/// Throws Rejection if the solution is not valid or yields none.
Solution extract(const Reduced& reduced, const Solution& of_target);

}  // namespace gadgetry
