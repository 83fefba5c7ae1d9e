#pragma once  // Internal: may change in any release.

#include <gadgetry/problems/two_dots.hpp>
#include <gadgetry/support/labels.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gadgetry::drawing {

using namespace labels;

/// One stop of the page's slider.
struct Step {
  std::string title;
  std::string sentence;
  std::string status;  ///< The score or the goals, as the referee has them.
  int gadget = kNoGadget;
  std::int64_t played = 0;  ///< Dominoes, or whole moves.
  std::int64_t traced = 0;  ///< How many dots of the next move are drawn as a line.
};

/// The instance that the board was reduced from.
struct SourceSide {
  struct Entry {
    std::string text;
    std::string outcome;  ///< Its part in the source's solution, such as "bin 2".
    int gadget = kNoGadget;
  };

  std::string title;
  std::vector<std::string> notes;
  std::vector<Entry> entries;
};

/// A Two Dots board and legal moves on it, for the page to let the dots fall.
struct Replay {
  Columns columns;
  std::vector<Move> moves;
};

/// Bins to which the reader assigns the source side's entries.
struct BinPuzzle {
  std::vector<std::int64_t> sizes;
  std::int64_t bin_size = 0;
  std::vector<int> zippers;  ///< The gadget that closes each bin.
  std::vector<int> bin_of;   ///< In the solution shown; -1 for an item in no bin.
};

/// What only the page shows.
struct Interaction {
  std::vector<Step> steps;
  std::int64_t first_step = 0;  ///< Where the page opens.

  std::optional<SourceSide> source;
  std::optional<Replay> replay;
  std::optional<TrackPuzzle> track;
  std::optional<BinPuzzle> bins;
  std::string report;
};

}  // namespace gadgetry::drawing
