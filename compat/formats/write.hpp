#pragma once

#include <gadgetry/formats/emitter.hpp>
#include <gadgetry/formats/results.hpp>
#include <gadgetry/formats/version.hpp>
#include <gadgetry/problems/instance.hpp>
#include <gadgetry/reductions/reduction.hpp>
#include <gadgetry/solvers/result.hpp>

#include <iosfwd>
#include <optional>
#include <string>

namespace gadgetry {

// Whole files.

void write_instance(std::ostream& out, Format format, const Instance& instance,
                    const std::optional<Origin>& origin = {});

/// With the source, the record and the gadget labels. For a bare file, write the target as an instance.
void write_reduced(std::ostream& out, Format format, const Reduced& reduced,
                   const std::optional<Origin>& origin = {});

void write_solution(std::ostream& out, Format format, const Instance& instance, const Solution& solution);

// Keys for a map that the caller has begun.

void emit_header(Emitter& out, Problem problem);
void emit_instance(Emitter& out, const Instance& instance, const std::vector<std::string>& labels = {});

void emit_solution(Emitter& out, const Instance& instance, const Solution& solution);

}  // namespace gadgetry
