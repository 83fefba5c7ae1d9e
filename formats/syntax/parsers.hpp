#pragma once  // Internal: may change in any release.

#include <gadgetry/formats/syntax/tree_builder.hpp>

#include <string_view>

namespace gadgetry::syntax {

/// Each sends the one document in `text`, which begins on `first_line`, to the builder.
void parse_json(std::string_view text, LineNumber first_line, TreeBuilder& builder);
void parse_yaml(std::string_view text, LineNumber first_line, TreeBuilder& builder);

}  // namespace gadgetry::syntax
