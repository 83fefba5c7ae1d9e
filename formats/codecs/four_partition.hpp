#pragma once

#include <gadgetry/formats/codec.hpp>

namespace gadgetry::codecs {

Codec four_partition();

}  // namespace gadgetry::codecs
