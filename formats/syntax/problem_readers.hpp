#pragma once

#include <gadgetry/formats/syntax/fields.hpp>
#include <gadgetry/problems/instance.hpp>

namespace gadgetry::syntax {

/// Refuses a file from a later release.
void check_format_version(const Fields& fields);

/// An instance in the project's own keys. It lets `source`, `reduction` and the labels pass unread.
Instance read_keyed_instance(const Value& map, const SizeLimit& limit);

X3C read_x3c(const Fields& fields, const SizeLimit& limit);
FourPartition read_four_partition(const Fields& fields);
DominatingSet read_dominating_set(const Fields& fields, const SizeLimit& limit);
TwoDots read_two_dots(const Fields& fields, const SizeLimit& limit);
Kingdomino read_kingdomino(const Fields& fields);
KingdominoDraft read_draft(const Fields& fields, const SizeLimit& limit);

}  // namespace gadgetry::syntax
