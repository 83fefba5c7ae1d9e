#pragma once

#include <gadgetry/solvers/exact_cover/state.hpp>
#include <gadgetry/solvers/result.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace gadgetry::exact_cover {

/// Decides a small state several times faster than the general search. One thread's working space.
class Endgame {
 public:
  /// Unknown if the state is too large, or takes more than `most_nodes`. On a yes, it leaves the state
  /// solved.
  Answer decide(State& state, std::uint64_t most_nodes);

  /// Of the last call.
  std::uint64_t nodes() const { return nodes_; }

 private:
  static constexpr int kItems = 128;
  static constexpr int kWords = 4;
  using Options = std::array<std::uint64_t, kWords>;

  struct Position {
    std::array<std::uint8_t, kItems> degrees;
    Options live;
  };

  bool load(const State& state, Position& position);
  template <int kWidth>
  Answer search(Position& position);

  std::array<std::uint8_t, kItems> needs_{};
  std::array<std::array<Options, 4>, kItems> holders_{};  ///< As in Incidence.
  std::array<std::array<std::uint8_t, 4>, 64 * kWords> items_{};
  std::vector<int> original_;        ///< The number of each option in the system.
  std::vector<std::uint8_t> place_;  ///< The number here of each item of the system.
  std::vector<int> solution_;
  std::uint64_t nodes_ = 0;
  std::uint64_t most_nodes_ = 0;
};

}  // namespace gadgetry::exact_cover
