#pragma once

#include <gadgetry/formats/codec.hpp>

namespace gadgetry::codecs {

Codec kingdomino();

}  // namespace gadgetry::codecs
