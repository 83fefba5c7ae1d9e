#pragma once

#include <gadgetry/problems/instance.hpp>
#include <gadgetry/solvers/encoding.hpp>

#include <iosfwd>

namespace gadgetry {

// Instances for other solvers. Each throws InputError, before it writes, if the instance has no such form.

/// The formula that write_cnf() writes, and the way back from its models.
Encoding<Solution> encode_instance(const Instance& instance);

void write_cnf(std::ostream& out, const Instance& instance);

/// Knuth's DLX1, for X3C and 4-Partition.
void write_dlx(std::ostream& out, const Instance& instance);

/// A 0-1 program in the LP format, for X3C and 4-Partition.
void write_lp(std::ostream& out, const Instance& instance);

}  // namespace gadgetry
