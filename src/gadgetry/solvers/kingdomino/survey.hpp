#pragma once

#include <gadgetry/solvers/kingdomino/position.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace gadgetry::kingdom_search {

struct Outlook {
  std::int64_t score = 0;
  std::int64_t bound = 0;  ///< No way of playing on ends with more.
  Fingerprint future;      ///< Equal for positions that have the same moves left, with the same gains.
  int freedom = 0;         ///< A guide for ordering moves: how much room the unfinished colors have.
};

/// Looks over the regions of a position, which must outlive it.
class Survey {
 public:
  struct Region {
    std::int64_t cells = 0;
    std::int64_t crowns = 0;
    Fingerprint liberties;  ///< The set of cells beside it that a later domino could cover.
    int liberty_count = 0;
    std::size_t first_member = 0;
  };

  explicit Survey(const Position& position);

  Outlook outlook();

  /// The regions of one color, until the next call.
  std::span<const Region> regions(Color color);
  std::span<const SiteId> members(const Region& region) const {
    return std::span(members_).subspan(region.first_member, static_cast<std::size_t>(region.cells));
  }

 private:
  Region flood(SiteId seed, bool growing);

  const Position& position_;
  std::int64_t undealt_score_ = 0;
  std::vector<Region> regions_;
  std::vector<SiteId> members_;
  std::vector<std::uint64_t> marks_;  // By site: the last flood that came by.
  std::uint64_t floods_ = 0;
};

}  // namespace gadgetry::kingdom_search
