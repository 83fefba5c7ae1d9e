#pragma once

#include <gadgetry/problems/instance.hpp>

#include <functional>

namespace gadgetry {

/// A source instance that still fails, and that no single further step makes smaller without curing it.
Instance shrink(Instance failing, const std::function<bool(const Instance&)>& still_fails);

}  // namespace gadgetry
