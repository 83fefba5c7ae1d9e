#pragma once  // Internal: may change in any release.

#include <gadgetry/solvers/kingdomino/effort.hpp>
#include <gadgetry/solvers/kingdomino/parts.hpp>

#include <cstddef>
#include <cstdint>
#include <deque>
#include <limits>
#include <unordered_map>
#include <vector>

namespace gadgetry::kingdom_search {

using PartId = std::uint32_t;

/// Numbers the parts that a search meets, and works out only once what a domino can make of each. A position
/// is then a sorted list of numbers. The game must outlive it.
class Catalog {
 public:
  struct Move {
    SpotPair place{};
    std::int64_t gain = 0;
    std::vector<PartId> rest;  ///< What is left of the part, sorted.
  };

  Catalog(const Kingdomino& game, std::int64_t need, std::size_t most_bytes);

  std::int64_t need() const { return need_; }
  const Part& operator[](PartId id) const { return parts_[id]; }

  /// What matters of the pockets to the dominoes from that run on.
  std::vector<Part> split(Pockets pockets, std::size_t run) const;
  PartId number(Part part);
  std::vector<PartId> numbers(std::vector<Part> parts);

  /// Whether some color has had its last cell or its last crown just before that run.
  bool starts_era(std::size_t run) const { return run > 0 && supply_.era_of(run) == run; }

  /// What still matters of a part at the start of an era.
  const std::vector<PartId>& aged(PartId id, std::size_t run, Effort& effort);

  /// The moves with different results that a domino of that run has in the part. Null if the effort or the
  /// memory ran out first.
  const std::vector<Move>* moves(PartId id, std::size_t run, Effort& effort) {
    const Recent recent = recent_[id];
    return recent.turn == turns_[run] ? recent.moves : look_up(id, run, effort);
  }

  std::size_t bytes() const { return bytes_ + 2 * keys_.bytes(); }

 private:
  struct Recent {
    std::size_t turn = std::numeric_limits<std::size_t>::max();
    const std::vector<Move>* moves = nullptr;
  };

  const std::vector<Move>* look_up(PartId id, std::size_t run, Effort& effort);

  const Kingdomino& game_;
  Supply supply_;
  std::int64_t need_;
  std::size_t most_bytes_;
  std::vector<std::size_t> turns_;  // By run, the first run of its era with the same domino.
  KeySet<std::uint8_t> keys_;
  std::deque<Part> parts_;
  std::vector<Recent> recent_;  // By part. A sweep asks about one turn many times before the next.
  std::unordered_map<std::uint64_t, std::vector<Move>> moves_;
  std::unordered_map<std::uint64_t, std::vector<PartId>> aged_;
  std::size_t bytes_ = 0;
};

}  // namespace gadgetry::kingdom_search
