#pragma once  // Internal: may change in any release.

#include <gadgetry/formats/foreign/reading.hpp>
#include <gadgetry/problems/exact_cover.hpp>
#include <gadgetry/problems/x3c.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gadgetry::foreign {

/// Sets as a file names them, on their way to X3C or exact cover.
struct NamedSets {
  std::optional<std::vector<std::string>> universe;  ///< Without one, the sets' elements.
  std::vector<std::string> secondary;
  LineNumber line = 1;  ///< Blamed for a fault that is no one set's.
  std::vector<std::vector<std::string>> sets;
  std::vector<LineNumber> set_lines;

  void add(const Reading& file, LineNumber set_line, std::vector<std::string> names);

  /// A refusal ends with `advice`.
  X3C as_x3c(const Reading& file, std::string_view advice = {}) const;
  ExactCover as_exact_cover(const Reading& file) const;
  AnyInstance as_x3c_unless_asked(const Reading& file) const;
};

}  // namespace gadgetry::foreign
