#pragma once

#include <gadgetry/problems/instance.hpp>
#include <gadgetry/support/size_limit.hpp>

#include <cstdint>

namespace gadgetry {

/// A larger X3C or Dominating Set instance with the same answer: copies that share nothing. From two copies
/// on, the name `a` becomes `a.1`, `a.2`, ...
Instance disjoint_copies(const Instance& source, std::int64_t copies, const SizeLimit& limit = {});

}  // namespace gadgetry
