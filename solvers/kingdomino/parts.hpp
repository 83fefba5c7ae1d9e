#pragma once  // Internal: may change in any release.

#include <gadgetry/solvers/kingdomino/key_set.hpp>
#include <gadgetry/solvers/kingdomino/pockets.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace gadgetry::kingdom_search {

/// What the runs of dominoes from a given one on still hold.
class Supply {
 public:
  explicit Supply(const Kingdomino& game);

  bool has_cells(Color color, std::size_t run) const { return run < cells_until_[color]; }
  bool has_crowns(Color color, std::size_t run) const { return run < crowns_until_[color]; }

  /// The first run for which both answers are the same, in every color, as for this one.
  std::size_t era_of(std::size_t run) const { return eras_[run]; }

 private:
  std::vector<std::size_t> cells_until_;
  std::vector<std::size_t> crowns_until_;
  std::vector<std::size_t> eras_;
};

/// A pocket, or several that share a region whose size matters. Play in one part does not affect another.
/// Parts with equal keys play alike, spot for spot.
struct Part {
  Pockets pockets;
  int pocket_count = 0;
  Key key;
};

/// Splits the pockets into parts, and forgets all that has no bearing on whether play from that run on gains
/// `need` points. Gains are exact as long as they add up to less than that.
std::vector<Part> parts_of(Pockets pockets, const Supply& supply, std::size_t run, std::int64_t need);

}  // namespace gadgetry::kingdom_search
