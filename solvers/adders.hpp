#pragma once  // Internal: may change in any release.

#include <gadgetry/solvers/cnf.hpp>

#include <cstdint>
#include <vector>

namespace gadgetry {

/// A new variable that is the sum of two or three bits, modulo 2.
int parity(Cnf& cnf, const std::vector<int>& bits);

/// A new variable that is true when at least two of two or three bits are.
int carry_of(Cnf& cnf, const std::vector<int>& bits);

/// Like Cnf::at_least, but counts in binary where unary would be large: in 14 clauses a literal.
void at_least_compactly(Cnf& cnf, std::vector<int> literals, std::int64_t bound);

}  // namespace gadgetry
