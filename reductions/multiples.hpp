#pragma once  // Internal: may change in any release.

#include <gadgetry/problems/exact_cover.hpp>
#include <gadgetry/reductions/reducer.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace gadgetry {

/// An exact cover instance with no secondary items, and with options whose sizes are multiples of 2
/// or 3. Each secondary item gets a spare option that holds it alone, after the source's own options. Then,
/// if need be, each item is replaced by copies. Neither step changes the number of covers.
class Multiples {
 public:
  /// Builds nothing yet. The source must outlive this.
  Multiples(const ExactCover& source, int factor);

  std::int64_t item_count() const { return std::int64_t{source_.item_count()} * copies_; }
  int option_count() const { return source_.option_count() + source_.secondary_count(); }
  int option_size(int option) const;

  std::vector<std::string> items() const;
  std::vector<std::vector<int>> options() const;
  ChoiceNames option_names(const ChoiceNames& of_source) const;

  Cover with_spares(Cover of_source) const;
  Cover without_spares(Cover cover) const;

 private:
  const ExactCover& source_;
  int copies_ = 1;
};

}  // namespace gadgetry
