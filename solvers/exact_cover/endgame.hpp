#pragma once  // Internal: may change in any release.

#include <gadgetry/solvers/exact_cover/lanes.hpp>
#include <gadgetry/solvers/exact_cover/state.hpp>
#include <gadgetry/solvers/tally.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace gadgetry::exact_cover {

/// Searches a small state many times faster than the general search. One thread's working space.
class Endgame {
 public:
  /// Both kinds of lanes give the same results and the same nodes.
  explicit Endgame(bool use_wide_lanes = WideLanes::are_available()) : use_wide_lanes_(use_wide_lanes) {}

  /// The number of solutions, or `cap` if there are more; on reaching the cap, it leaves the state solved.
  /// Nothing if the state is too large or takes more than `most_nodes`, or if the cap is above 1 and an item
  /// has copies.
  std::optional<Tally> count(State& state, Tally cap, std::uint64_t most_nodes);

  /// Of the last call.
  std::uint64_t nodes() const { return nodes_; }

 private:
  template <int kLanes, int kWords, class Instructions>
  class Search;

  /// Returns what the primary items need in all, or nothing if they do not suit.
  std::optional<int> number_items(const State& state, Tally cap);

  bool use_wide_lanes_;
  std::vector<int> original_;  ///< The number in the system of each option here.
  std::vector<int> place_;     ///< The number here of each item of the system; the primary ones come first.
  std::vector<int> needs_;
  int primary_count_ = 0;
  int most_copies_ = 1;

  // The tables of a Search, kept to save allocating them.
  std::vector<Lanes> uses_;
  std::vector<std::uint64_t> holders_;
  std::vector<std::uint64_t> effects_;

  std::vector<int> solution_;
  Tally missing_ = 0;  ///< The cap less the solutions found.
  std::uint64_t nodes_ = 0;
};

}  // namespace gadgetry::exact_cover
