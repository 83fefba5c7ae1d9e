// Nearly all nodes of a search lie near its leaves, where few items and options are left. Renumbered, those
// fit in 160 bytes: a step copies them instead of keeping a trail, and a few vector instructions find the
// tightest item. The recursion is at most 170 deep.

#include <gadgetry/solvers/exact_cover/endgame.hpp>

#include <algorithm>
#include <bit>
#include <cstring>

namespace gadgetry::exact_cover {
namespace {
constexpr std::uint8_t kDone = 128;
}  // namespace

bool Endgame::load(const State& state, Position& position) {
  if (state.open_items() > kItems || state.live_options() > 64 * kWords) return false;
  position.degrees.fill(kDone);
  position.live = {};
  place_.resize(state.needs().size());
  std::uint8_t items = 0;
  for (std::size_t item = 0; item < place_.size(); ++item) {
    const int need = state.needs()[item];
    if (need == 0) continue;
    const int degree = state.degree(static_cast<int>(item));
    if (need > 4 || degree >= kDone) return false;
    needs_[items] = static_cast<std::uint8_t>(need);
    position.degrees[items] = static_cast<std::uint8_t>(degree);
    std::fill_n(holders_[items].begin(), need, Options{});
    place_[item] = items++;
  }

  original_.clear();
  state.for_each_live([&](int option) {
    const std::size_t word = original_.size() / 64;
    const std::uint64_t bit = std::uint64_t{1} << original_.size() % 64;
    const auto held = state.system().items_of(option);
    for (std::size_t slot = 0, times = 0; slot < held.size(); ++slot) {
      times = slot > 0 && held[slot] == held[slot - 1] ? times + 1 : 0;
      items_[original_.size()][slot] = place_[held[slot]];
      holders_[place_[held[slot]]][times][word] |= bit;
    }
    position.live[word] |= bit;
    original_.push_back(option);
  });
  return true;
}

template <int kWidth>
Answer Endgame::search(Position& position) {
  std::uint8_t least = kDone;
  for (const std::uint8_t degree : position.degrees) least = std::min(least, degree);
  if (least == 0) return Answer::no;
  if (least == kDone) return Answer::yes;
  const auto tightest =
      static_cast<const std::uint8_t*>(std::memchr(position.degrees.data(), least, kItems)) -
      position.degrees.data();

  const auto remove = [this](Position& from, int word, std::uint64_t bits) {
    from.live[word] ^= bits;
    for (; bits != 0; bits &= bits - 1) {
      const auto held = items_[64 * word + std::countr_zero(bits)];
      for (int slot = 0; slot < kWidth; ++slot) --from.degrees[held[slot]];
    }
  };
  for (int word = 0; word < kWords; ++word) {
    for (std::uint64_t bits = holders_[tightest][0][word] & position.live[word]; bits != 0;
         bits &= bits - 1) {
      if (++nodes_ > most_nodes_) return Answer::unknown;
      const int option = 64 * word + std::countr_zero(bits);
      const auto held = items_[option];
      Position next = position;
      Options unfit{};
      for (int slot = 0; slot < kWidth; ++slot) {
        const int left = --needs_[held[slot]];
        next.degrees[held[slot]] += left == 0 ? kDone : 0;
        for (int i = 0; i < kWords; ++i) unfit[i] |= holders_[held[slot]][left][i];
      }
      for (int i = 0; i < kWords; ++i) remove(next, i, unfit[i] & next.live[i]);

      const Answer answer = search<kWidth>(next);
      if (answer == Answer::yes) solution_.push_back(original_[option]);
      if (answer != Answer::no) return answer;
      for (int slot = 0; slot < kWidth; ++slot) ++needs_[held[slot]];
      remove(position, word, std::uint64_t{1} << option % 64);
      if (position.degrees[tightest] == 0) return Answer::no;
    }
  }
  return Answer::no;
}

Answer Endgame::decide(State& state, std::uint64_t most_nodes) {
  nodes_ = 0;
  most_nodes_ = most_nodes;
  solution_.clear();
  Position position;
  if (!load(state, position)) return Answer::unknown;
  const Answer answer = state.system().width == 3 ? search<3>(position) : search<4>(position);
  for (const int option : solution_) state.take(option);
  return answer;
}

}  // namespace gadgetry::exact_cover
