#pragma once  // Internal: may change in any release.

#include <gadgetry/formats/foreign/named_sets.hpp>

namespace gadgetry::foreign {

/// One set for each row of a plain list, below any title and header. It tells the user what it passed over.
NamedSets read_set_rows(const Reading& file);

}  // namespace gadgetry::foreign
