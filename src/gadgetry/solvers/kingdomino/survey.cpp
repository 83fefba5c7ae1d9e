// The bound is crowns times cells. A region with no liberty (a cell beside it that a domino could still
// cover) keeps the score it has. At best, all other regions of a color join up and take all that is still to
// come.
//
// Later dominoes meet a region only through its liberties. So the covered cells, with the liberties and the
// totals of each region that can grow, settle all that can still happen, whatever lies behind them.

#include <gadgetry/solvers/kingdomino/survey.hpp>

#include <algorithm>

namespace gadgetry::kingdom_search {

Survey::Survey(const Position& position) : position_(position) {
  std::vector<bool> dealt(position.color_count());
  for (const Color color : position.dealt_colors()) dealt[color] = true;
  for (Color color = 0; color < position.color_count(); ++color) {
    if (dealt[color]) continue;
    for (const Region& region : regions(color)) undealt_score_ += region.cells * region.crowns;
  }
}

Outlook Survey::outlook() {
  Outlook outlook{.score = undealt_score_,
                  .bound = undealt_score_,
                  .future = position_.covered().with(static_cast<std::int64_t>(position_.played()))};
  for (const Color color : position_.dealt_colors()) {
    std::int64_t cells = position_.stock(color).cells_to_come;
    std::int64_t crowns = position_.stock(color).crowns_to_come;
    for (const Region& region : regions(color)) {
      outlook.score += region.cells * region.crowns;
      if (region.liberty_count == 0) {
        outlook.bound += region.cells * region.crowns;
        continue;
      }
      cells += region.cells;
      crowns += region.crowns;
      outlook.future += region.liberties.with(color).with(region.cells).with(region.crowns);
      outlook.freedom += std::min(region.liberty_count, 3) - 8;
    }
    outlook.bound += cells * crowns;
  }
  return outlook;
}

std::span<const Survey::Region> Survey::regions(Color color) {
  marks_.resize(position_.site_count());
  regions_.clear();
  members_.clear();
  const Position::Stock& stock = position_.stock(color);
  const std::uint64_t floods_before = floods_;
  for (const SiteId seed : stock.sites) {
    if (marks_[seed] <= floods_before) regions_.push_back(flood(seed, stock.cells_to_come > 0));
  }
  return regions_;
}

Survey::Region Survey::flood(SiteId seed, bool growing) {
  Region region{.first_member = members_.size()};
  const Color color = position_.site(seed).color;
  const auto is_open = [&](SiteId id) { return position_.is_open(id); };
  marks_[seed] = ++floods_;
  members_.push_back(seed);
  for (std::size_t next = region.first_member; next < members_.size(); ++next) {
    const Position::Site& member = position_.site(members_[next]);
    region.cells += 1;
    region.crowns += member.crowns;
    for (const SiteId id : member.neighbors) {
      if (marks_[id] == floods_) continue;
      const Position::Site& neighbor = position_.site(id);
      if (neighbor.color == color) {
        marks_[id] = floods_;
        members_.push_back(id);
      } else if (growing && is_open(id) && std::ranges::any_of(neighbor.neighbors, is_open)) {
        marks_[id] = floods_;
        region.liberties += neighbor.print;
        region.liberty_count += 1;
      }
    }
  }
  return region;
}

}  // namespace gadgetry::kingdom_search
