#pragma once  // Internal: may change in any release.

#include <gadgetry/problems/two_dots.hpp>
#include <gadgetry/support/labels.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace gadgetry::drawing {

using namespace labels;

/// One stop of the page's slider.
struct Step {
  /// An overview is about the whole board, and a fault about the move that the referee rejects.
  enum class Kind { move, overview, fault };

  std::string title;
  std::string sentence;
  std::string status;  ///< The score or the goals, as the referee has them.
  int gadget = kNoGadget;
  std::int64_t played = 0;  ///< Dominoes, or whole moves.
  std::int64_t traced = 0;  ///< How many dots of the next move are drawn as a line.
  std::int64_t from = 0;    ///< The first of them that this step is about.
  Kind kind = Kind::move;
  std::string outcome;  ///< What it settles for its gadget's entry, such as "taken".
  bool hidden = false;  ///< It happens outside the part that is shown.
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

/// A Two Dots board and moves on it, for the page to let the dots fall. Only the last may be illegal.
struct Replay {
  Columns columns;
  std::vector<Move> moves;
  std::vector<std::pair<std::string, std::int64_t>> goals;
  bool cropped = false;  ///< Dots would fall in and out of the picture, so they stay where they began.
};

/// Bins to which the reader assigns the source side's entries.
struct BinPuzzle {
  std::vector<std::int64_t> sizes;
  std::int64_t bin_size = 0;
  std::optional<int> items_per_bin;
  std::string closer_noun;
  int padding_bins = 0;
  std::vector<std::optional<Room>> rooms;  ///< One for each bin.
  std::vector<int> bin_of;                 ///< In the tiling shown; -1 for an item in no bin.
  std::vector<int> source_bin_of;          ///< The same once the padding is taken out.
  std::int64_t frame_step = 0;             ///< The bins are built, and still empty.
};

struct Download {
  std::string name;
  std::string about;
  std::string command;
  std::string text;  ///< Empty if it is too large for the page; the command then makes it.
};

/// What only the page shows.
struct Interaction {
  std::vector<Step> steps;
  std::int64_t first_step = 0;  ///< Where the page opens.

  std::optional<SourceSide> source;
  std::optional<Replay> replay;
  std::optional<TrackPuzzle> track;
  std::optional<BinPuzzle> bins;
  std::string attempt_checked_against;  ///< The name of a download.
  std::vector<Download> downloads;
  std::vector<std::string> findings;  ///< A round trip in words; the first is its headline.
  std::string report;                 ///< The same as the program writes it.
};

}  // namespace gadgetry::drawing
