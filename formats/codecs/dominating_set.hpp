#pragma once  // Internal: may change in any release.

#include <gadgetry/formats/codec.hpp>

namespace gadgetry::codecs {

Codec dominating_set();

}  // namespace gadgetry::codecs
