#pragma once

namespace gadgetry {

/// A position, from 0, in an instance's list of color names.
using Color = int;

}  // namespace gadgetry
