#include <gadgetry/solvers/kingdomino/catalog.hpp>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace gadgetry::kingdom_search {
namespace {

constexpr std::size_t kBytesPerEntry = 96;  // What the containers and the allocator add.

std::uint64_t pair_of(PartId id, std::size_t run) { return std::uint64_t{run} << 32 | id; }

std::size_t cost_of_splitting(const Pockets& pockets) { return 2048 + 32 * pockets.spots.size(); }

}  // namespace

Catalog::Catalog(const Kingdomino& game, std::int64_t need, std::size_t most_bytes)
    : game_(game), supply_(game), need_(need), most_bytes_(most_bytes) {
  std::map<std::pair<std::array<Color, 2>, std::array<int, 2>>, std::size_t> first_runs;
  for (std::size_t run = 0; run < game.runs().size(); ++run) {
    if (starts_era(run)) first_runs.clear();
    const Domino& domino = game.runs()[run].domino;
    turns_.push_back(first_runs.try_emplace({domino.colors, domino.crowns}, run).first->second);
  }
}

std::vector<Part> Catalog::split(Pockets pockets, std::size_t run) const {
  return parts_of(std::move(pockets), supply_, run, need_);
}

PartId Catalog::number(Part part) {
  const auto [id, is_new] = keys_.insert(std::exchange(part.key, {}));
  if (is_new) {
    bytes_ += kBytesPerEntry + sizeof(Part) + part.pockets.spots.capacity() * sizeof(Spot) +
              part.pockets.borders.capacity() * sizeof(Border);
    parts_.push_back(std::move(part));
    recent_.emplace_back();
  }
  return id;
}

std::vector<PartId> Catalog::numbers(std::vector<Part> parts) {
  std::vector<PartId> ids;
  for (Part& part : parts) ids.push_back(number(std::move(part)));
  std::ranges::sort(ids);
  return ids;
}

const std::vector<PartId>& Catalog::aged(PartId id, std::size_t run, Effort& effort) {
  const auto [entry, is_new] = aged_.try_emplace(pair_of(id, run));
  if (is_new) {
    effort.spend(cost_of_splitting(parts_[id].pockets));
    entry->second = numbers(split(parts_[id].pockets, run));
    bytes_ += kBytesPerEntry + entry->second.capacity() * sizeof(PartId);
  }
  return entry->second;
}

const std::vector<Catalog::Move>* Catalog::look_up(PartId id, std::size_t run, Effort& effort) {
  auto known = moves_.find(pair_of(id, turns_[run]));
  if (known == moves_.end()) {
    const Domino& domino = game_.runs()[run].domino;
    const Pockets& before = parts_[id].pockets;
    std::map<std::pair<std::int64_t, std::vector<PartId>>, SpotPair> results;
    for (const SpotPair place : before.places_for(domino)) {
      if (!effort.spend(cost_of_splitting(before)) || bytes() > most_bytes_) return nullptr;
      Pockets after = before;
      const std::int64_t gain = after.place(domino, place);
      results.try_emplace({gain, numbers(split(std::move(after), run))}, place);
    }
    known = moves_.try_emplace(pair_of(id, turns_[run])).first;
    known->second.reserve(results.size());
    for (const auto& [result, place] : results) {
      known->second.push_back({place, result.first, result.second});
      bytes_ += kBytesPerEntry + result.second.size() * sizeof(PartId);
    }
    bytes_ += kBytesPerEntry;
  }
  recent_[id] = {turns_[run], &known->second};
  return &known->second;
}

}  // namespace gadgetry::kingdom_search
