#pragma once

#include <gadgetry/formats/codec.hpp>

namespace gadgetry::codecs {

Codec sat();

}  // namespace gadgetry::codecs
