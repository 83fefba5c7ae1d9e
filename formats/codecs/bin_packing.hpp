#pragma once  // Internal: may change in any release.

#include <gadgetry/formats/codec.hpp>

namespace gadgetry::codecs {

Codec bin_packing();

}  // namespace gadgetry::codecs
