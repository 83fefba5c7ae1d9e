#pragma once  // Internal: may change in any release.

#include <gadgetry/solvers/kingdomino/key_set.hpp>
#include <gadgetry/solvers/kingdomino/pockets.hpp>

#include <array>
#include <span>
#include <vector>

namespace gadgetry::kingdom_search {

/// One pocket, written out. Two with equal keys play alike: spot for spot and border for border, in the order
/// of these lists. Pockets that differ only by moving, turning and mirroring get equal keys.
struct PocketForm {
  Key key;
  std::vector<int> spots;
  std::vector<int> borders;
};

/// Writes out the pockets of one Pockets, which must outlive it.
class FormWriter {
 public:
  explicit FormWriter(const Pockets& pockets);

  /// Takes all the spots of one pocket.
  PocketForm form_of(std::span<const int> pocket);

 private:
  void walk(int start, int symmetry, PocketForm& form);
  void write_spot(int id, const std::array<int, 4>& sides, PocketForm& form);

  const Pockets& pockets_;
  std::vector<int> spot_numbers_;  // In the walk under way.
  std::vector<int> border_numbers_;
};

}  // namespace gadgetry::kingdom_search
