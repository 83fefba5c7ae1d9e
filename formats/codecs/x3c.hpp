#pragma once

#include <gadgetry/formats/codec.hpp>

namespace gadgetry::codecs {

Codec x3c();

}  // namespace gadgetry::codecs
