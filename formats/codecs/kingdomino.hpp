#pragma once  // Internal: may change in any release.

#include <gadgetry/formats/codec.hpp>

namespace gadgetry::codecs {

Codec kingdomino();

}  // namespace gadgetry::codecs
