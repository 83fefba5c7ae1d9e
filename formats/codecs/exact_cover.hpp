#pragma once

#include <gadgetry/formats/codec.hpp>

namespace gadgetry::codecs {

Codec exact_cover();

}  // namespace gadgetry::codecs
