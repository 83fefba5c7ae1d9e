#pragma once  // Internal: may change in any release.

#include <gadgetry/solvers/two_dots/paths.hpp>
#include <gadgetry/solvers/two_dots/state.hpp>
#include <gadgetry/solvers/two_dots/supports.hpp>

#include <optional>
#include <vector>

namespace gadgetry::two_dots {

struct MoveOptions {
  Scope scope = Scope::everything;
  bool every_win = false;        ///< For counting: keep moves even where another is sure to be as good.
  Color left_out = kBlank;       ///< A color whose moves are not listed.
  std::uint64_t order_seed = 0;  ///< 0 for the usual order.
};

/// The moves worth trying in a state, the promising ones first. The state must outlive it.
class MoveList {
 public:
  MoveList(const State& state, const MoveOptions& options, Effort& effort);

  std::optional<Step> next();

  /// Whether the scope took away a real move.
  bool narrowed() const { return narrowed_; }

  /// Whether free cycles do not make up for what the scope takes away, so that it proves nothing here.
  bool exposed() const { return exposed_; }

 private:
  bool find_sure_move();
  void list_cycles(const std::optional<Supports>& supports);
  std::int64_t fewest_dots(Color color) const;
  PathSource paths_of(const Region& region) const;

  const State& state_;
  MoveOptions options_;
  Effort& effort_;
  bool must_meet_a_goal_;
  bool narrowed_ = false;
  bool exposed_ = false;
  std::vector<Step> ready_;      ///< Taken from the back.
  std::vector<Region> regions_;  ///< Taken from the back.
  PathSource paths_;
  Color path_color_ = 0;
};

}  // namespace gadgetry::two_dots
