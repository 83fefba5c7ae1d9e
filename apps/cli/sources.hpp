#pragma once

#include "cli/command.hpp"
#include <gadgetry/formats/write.hpp>
#include <gadgetry/generators/generate.hpp>
#include <gadgetry/reductions/reduction.hpp>

namespace gadgetry::cli {

/// --seed, --family, --answer and the rest, without --scale and --solution.
Options generation_options();

struct GeneratedSource {
  Generated generated;
  Origin origin;
};

/// Generates what the options ask for, and says on standard error how its answer is known.
GeneratedSource generate_source(const Arguments& arguments, Problem problem);

/// Writes the planted solution to the file of --solution, if there is one, once `write_main` has succeeded.
void write_with_solution(const Arguments& arguments, const Generated& generated,
                         const std::function<void()>& write_main);
Option solution_option();

Option variant_option();
Option size_factor_option();
Option shuffle_option();

/// Without the scale, whose meaning depends on whether there is an input.
ReductionOptions reduction_options(const Arguments& arguments);

/// Reduces, and passes the reduction's notes and warnings on to standard error.
Reduced reduce_aloud(const Instance& source, const ReductionOptions& options);

/// The first operand, reduced with --scale and the other options.
Reduced reduce_input(const Arguments& arguments, std::optional<Problem> expected = {});

}  // namespace gadgetry::cli
