#pragma once

#include <gadgetry/formats/codec.hpp>

namespace gadgetry::codecs {

Codec kingdomino_draft();

}  // namespace gadgetry::codecs
