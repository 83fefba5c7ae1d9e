// Nearly all nodes of a search lie near its leaves, where few items and options are left. Renumbered, those
// fit in 160 bytes: a step copies them instead of keeping a trail, and a few vector instructions find the
// tightest item. The recursion is at most 512 deep.

#include <gadgetry/solvers/exact_cover/endgame.hpp>

#include <algorithm>
#include <bit>
#include <cstring>
#include <span>

namespace gadgetry::exact_cover {
namespace {

/// This bit of a degree hides an item from the choice of the tightest: it is done, or secondary.
constexpr std::uint8_t kHidden = 128;

}  // namespace

bool Endgame::load_items(const State& state, Tally cap, Position& position) {
  position.degrees.fill(kHidden);
  place_.resize(state.needs().size());
  std::uint8_t items = 0;
  for (int item = 0; item < std::ssize(place_); ++item) {
    const int need = state.needs()[item];
    if (need == 0) continue;
    const int degree = state.degree(item);
    const bool is_primary = state.system().is_primary(item);
    if (!is_primary && degree == 0) continue;
    if (items == kItems || need > (cap > 1 ? 1 : kMostCopies) || degree >= kHidden) return false;
    needs_[items] = static_cast<std::uint8_t>(need);
    position.degrees[items] = static_cast<std::uint8_t>(is_primary ? degree : degree | kHidden);
    std::fill_n(holders_[items].begin(), need, Options{});
    place_[item] = items++;
  }
  return true;
}

bool Endgame::load_options(const State& state, Position& position) {
  original_.clear();
  state.for_each_live([&](int option) { original_.push_back(option); });
  position.live = {};
  std::size_t entries = 0;
  for (std::size_t option = 0; option < original_.size(); ++option) {
    const std::uint64_t bit = std::uint64_t{1} << option % 64;
    const auto held = state.system().items_of(original_[option]);
    if (entries + held.size() > entries_.size()) return false;
    for (std::size_t slot = 0, times = 0; slot < held.size(); ++slot) {
      times = slot > 0 && held[slot] == held[slot - 1] ? times + 1 : 0;
      const std::uint8_t item = place_[held[slot]];
      entries_[entries++] = item;
      holders_[item][times][option / 64] |= bit;
    }
    starts_[option + 1] = static_cast<std::uint16_t>(entries);
    position.live[option / 64] |= bit;
  }
  return true;
}

template <int kWidth>
auto Endgame::items_of(int option) const {
  if constexpr (kWidth == 0) {
    return std::span(entries_.data() + starts_[option], entries_.data() + starts_[option + 1]);
  } else {
    return std::span<const std::uint8_t, kWidth>(entries_.data() + kWidth * option, kWidth);
  }
}

/// False once the search must stop: at the cap, or for lack of nodes.
template <int kWidth>
bool Endgame::search(Position& position) {
  std::uint8_t least = kHidden;
  for (const std::uint8_t degree : position.degrees) least = std::min(least, degree);
  if (least == 0) return true;
  if (least == kHidden) return --missing_ > 0;
  const auto tightest =
      static_cast<const std::uint8_t*>(std::memchr(position.degrees.data(), least, kItems)) -
      position.degrees.data();

  const auto remove = [this](Position& from, int word, std::uint64_t bits) {
    from.live[word] ^= bits;
    for (; bits != 0; bits &= bits - 1) {
      for (const std::uint8_t item : items_of<kWidth>(64 * word + std::countr_zero(bits)))
        --from.degrees[item];
    }
  };
  for (int word = 0; word < kWords; ++word) {
    for (std::uint64_t bits = holders_[tightest][0][word] & position.live[word]; bits != 0;
         bits &= bits - 1) {
      if (++nodes_ > most_nodes_) return false;
      const int option = 64 * word + std::countr_zero(bits);
      const auto held = items_of<kWidth>(option);
      Position next = position;
      Options unfit{};
      for (const std::uint8_t item : held) {
        const int left = --needs_[item];
        next.degrees[item] |= left == 0 ? kHidden : 0;
        for (int i = 0; i < kWords; ++i) unfit[i] |= holders_[item][left][i];
      }
      for (int i = 0; i < kWords; ++i) remove(next, i, unfit[i] & next.live[i]);

      if (!search<kWidth>(next)) {
        if (missing_ == 0) solution_.push_back(original_[option]);
        return false;
      }
      for (const std::uint8_t item : held) ++needs_[item];
      remove(position, word, std::uint64_t{1} << option % 64);
      if (position.degrees[tightest] == 0) return true;
    }
  }
  return true;
}

std::optional<Tally> Endgame::count(State& state, Tally cap, std::uint64_t most_nodes) {
  nodes_ = 0;
  most_nodes_ = most_nodes;
  missing_ = cap;
  solution_.clear();
  if (state.open_primary_items() > kItems || state.live_options() > 64 * kWords) return std::nullopt;
  Position position;
  if (!load_items(state, cap, position) || !load_options(state, position)) return std::nullopt;
  with_width(state.system(), [&](auto width) { search<decltype(width)::value>(position); });
  if (nodes_ > most_nodes_) return std::nullopt;
  for (const int option : solution_) state.take(option);
  return cap - missing_;
}

}  // namespace gadgetry::exact_cover
