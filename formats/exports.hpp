#pragma once  // Internal: may change in any release.

#include <gadgetry/formats/codec.hpp>

#include <ostream>

namespace gadgetry {

// Instances for other solvers. Each throws InputError, before it writes, if the instance has no such form.

/// The formula that export_cnf() writes, and the way back from its models.
Encoding<AnySolution> encoding_of(const Codec& codec, const AnyInstance& instance);

void export_cnf(std::ostream& out, const Codec& codec, const AnyInstance& instance);
/// Knuth's DLX1.
void export_dlx(std::ostream& out, const Codec& codec, const AnyInstance& instance);
/// A 0-1 program in the LP format.
void export_lp(std::ostream& out, const Codec& codec, const AnyInstance& instance);

}  // namespace gadgetry
