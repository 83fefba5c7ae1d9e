#pragma once  // Internal: may change in any release.

#include <gadgetry/formats/codec.hpp>

namespace gadgetry::syntax {

/// An instance in the project's own keys. It lets `source`, `reduction` and the labels pass unread. `meant`
/// is the problem to take if the file names none; it may be null.
AnyInstance read_keyed_instance(const Value& map, const Codecs& codecs, const Codec* meant,
                                const SizeLimit& limit);

std::vector<AnySolution> read_keyed_solutions(const Input& input, const AnyInstance& instance,
                                              const Codecs& codecs, const ReadRequest& request);

}  // namespace gadgetry::syntax
