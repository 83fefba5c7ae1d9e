#include <gadgetry/problems/kingdom.hpp>
#include <gadgetry/support/text.hpp>

#include <boost/pending/disjoint_sets.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace gadgetry {

bool fits_box(const Bounds& bounds, std::optional<int> box) {
  return !box || (bounds.width() <= *box && bounds.height() <= *box);
}

Kingdom::Kingdom(const Kingdomino& instance)
    : instance_(&instance), open_cells_(instance.color_names().size()) {
  for (const auto& [at, color, crowns] : instance.board()) add_cell(at, color, crowns);
}

std::optional<std::string> Kingdom::fault(const Domino& domino, const std::optional<Placement>& placement) {
  if (!placement) {
    const auto room = find_room(domino);
    if (!room) return std::nullopt;
    return fmt::format("it is marked as lost, but it fits at {} {}", to_string(room->first),
                       to_string(room->second));
  }
  const auto [first, second] = *placement;
  if (!adjacent(first, second)) {
    return fmt::format("its cells {} and {} are not adjacent", to_string(first), to_string(second));
  }
  for (const Cell cell : {first, second}) {
    if (!in_range(cell)) return fmt::format("{} is past the largest coordinate", to_string(cell));
    if (cell == kTower) return fmt::format("{} is taken by the tower", to_string(cell));
    if (!is_free(cell)) return fmt::format("{} is already taken", to_string(cell));
  }
  if (!connects(first, domino.colors[0]) && !connects(second, domino.colors[1])) {
    const auto& names = instance_->color_names();
    return fmt::format("neither {} at {} nor {} at {} touches the tower or a cell of its own color",
                       in_quotes(names[domino.colors[0]]), to_string(first),
                       in_quotes(names[domino.colors[1]]), to_string(second));
  }
  if (!in_box(*placement)) {
    return fmt::format("at {0} {1} the kingdom outgrows the {2} x {2} box", to_string(first),
                       to_string(second), *instance_->box());
  }
  return std::nullopt;
}

void Kingdom::place(const Domino& domino, Placement placement) {
  add_cell(placement.first, domino.colors[0], domino.crowns[0]);
  add_cell(placement.second, domino.colors[1], domino.crowns[1]);
}

std::optional<Placement> Kingdom::find_room(const Domino& domino) {
  if (const auto room = room_beside(kTower)) return room;
  for (const int half : {0, 1}) {
    for (auto& open = open_cells_[domino.colors[half]]; !open.empty(); open.pop_back()) {
      if (auto room = room_beside(open.back())) {
        if (half == 1) std::swap(room->first, room->second);
        return room;
      }
    }
  }
  return std::nullopt;
}

std::vector<Placement> Kingdom::all_room(const Domino& domino) const {
  const bool alike = domino.colors[0] == domino.colors[1] && domino.crowns[0] == domino.crowns[1];
  std::vector<Placement> all;
  const auto add_beside = [&](Cell anchor, int half) {
    for (const Cell out : kSteps) {
      for (const Cell along : kSteps) {
        Placement room{anchor + out, anchor + out + along};
        if (!has_room(room)) continue;
        if (alike ? room.second < room.first : half == 1) std::swap(room.first, room.second);
        all.push_back(room);
      }
    }
  };
  for (const int half : {0, 1}) {
    add_beside(kTower, half);
    for (const Cell anchor : open_cells_[domino.colors[half]]) add_beside(anchor, half);
  }
  std::ranges::sort(all);
  all.erase(std::unique(all.begin(), all.end()), all.end());
  return all;
}

std::optional<Color> Kingdom::color_at(Cell cell) const {
  const PatchId patch = grid_.get(cell);
  if (patch == kNoPatch) return std::nullopt;
  return patches_[patch].color;
}

void Kingdom::add_cell(Cell cell, Color color, int crowns) {
  PatchId region = kNoPatch;
  for (const Cell step : kSteps) {
    const PatchId neighbor = grid_.get(cell + step);
    if (neighbor == kNoPatch || patches_[neighbor].color != color) continue;
    region = region == kNoPatch ? region_of(neighbor) : merge(region, region_of(neighbor));
  }
  if (region == kNoPatch) {
    region = static_cast<PatchId>(patches_.size());
    patches_.push_back({.color = color});
    parents_.push_back(region);
    ranks_.push_back(0);
  }
  Patch& totals = patches_[region];
  score_ -= totals.cells * totals.crowns;
  totals.cells += 1;
  totals.crowns += crowns;
  score_ += totals.cells * totals.crowns;
  grid_.set(cell, region);
  open_cells_[color].push_back(cell);
  bounds_ = bounds_.with(cell);
  ++cells_;
}

Kingdom::PatchId Kingdom::region_of(PatchId patch) {
  return boost::disjoint_sets(ranks_.data(), parents_.data()).find_set(patch);
}

Kingdom::PatchId Kingdom::merge(PatchId a, PatchId b) {
  if (a == b) return a;
  const Patch left = patches_[a];
  const Patch right = patches_[b];
  score_ += left.cells * right.crowns + right.cells * left.crowns;
  boost::disjoint_sets(ranks_.data(), parents_.data()).link(a, b);
  const PatchId merged = region_of(a);
  patches_[merged] = {left.color, left.cells + right.cells, left.crowns + right.crowns};
  return merged;
}

bool Kingdom::connects(Cell cell, Color color) const {
  for (const Cell step : kSteps) {
    if (cell + step == kTower || color_at(cell + step) == color) return true;
  }
  return false;
}

bool Kingdom::in_box(Placement placement) const {
  return fits_box(bounds_.with(placement.first).with(placement.second), instance_->box());
}

bool Kingdom::has_room(Placement placement) const {
  const auto [first, second] = placement;
  return is_free(second) && is_free(first) && in_range(first) && in_range(second) && in_box(placement);
}

std::optional<Placement> Kingdom::room_beside(Cell anchor) const {
  for (const Cell out : kSteps) {
    const Cell first = anchor + out;
    if (!is_free(first)) continue;
    for (const Cell along : kSteps) {
      if (const Placement room{first, first + along}; has_room(room)) return room;
    }
  }
  return std::nullopt;
}

}  // namespace gadgetry
