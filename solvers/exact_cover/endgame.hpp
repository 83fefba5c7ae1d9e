#pragma once  // Internal: may change in any release.

#include <gadgetry/solvers/exact_cover/state.hpp>
#include <gadgetry/solvers/tally.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace gadgetry::exact_cover {

/// Searches a small state several times faster than the general search. One thread's working space.
class Endgame {
 public:
  /// The number of solutions, or `cap` if there are more; on reaching the cap, it leaves the state solved.
  /// Nothing if the state is too large or takes more than `most_nodes`, or if the cap is above 1 and an item
  /// has copies.
  std::optional<Tally> count(State& state, Tally cap, std::uint64_t most_nodes);

  /// Of the last call.
  std::uint64_t nodes() const { return nodes_; }

 private:
  static constexpr int kItems = 128;
  static constexpr int kWords = 4;
  static constexpr int kMostCopies = 4;
  static constexpr int kMostEntries = 4096;
  using Options = std::array<std::uint64_t, kWords>;

  struct Position {
    std::array<std::uint8_t, kItems> degrees;
    Options live;
  };

  bool load_items(const State& state, Tally cap, Position& position);
  bool load_options(const State& state, Position& position);

  // `kWidth` is the size of every option, or 0 for any sizes.
  template <int kWidth>
  auto items_of(int option) const;
  template <int kWidth>
  bool search(Position& position);

  std::array<std::uint8_t, kItems> needs_{};
  std::array<std::array<Options, kMostCopies>, kItems> holders_{};  ///< As in Incidence.
  std::array<std::uint8_t, kMostEntries> entries_{};                ///< As in System.
  std::array<std::uint16_t, 64 * kWords + 1> starts_{};
  std::vector<int> original_;        ///< The number of each option in the system.
  std::vector<std::uint8_t> place_;  ///< The number here of each item of the system.
  std::vector<int> solution_;
  Tally missing_ = 0;  ///< The cap less the solutions found.
  std::uint64_t nodes_ = 0;
  std::uint64_t most_nodes_ = 0;
};

}  // namespace gadgetry::exact_cover
