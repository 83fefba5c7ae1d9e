#pragma once

#include <gadgetry/problems/any.hpp>
#include <gadgetry/problems/color.hpp>
#include <gadgetry/support/cell.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace gadgetry {

/// A dot whose color occurs nowhere else. No move takes it.
inline constexpr Color kBlank = -1;

/// The columns from left to right, each from the bottom up, so no dot can float.
using Columns = std::vector<std::vector<Color>>;

struct Goal {
  Color color = 0;
  std::int64_t count = 0;
  bool operator==(const Goal&) const = default;
};

/// Two Dots: can the goals be met within the move limit?
/// Every way of making one validates it and throws InvalidInstance.
class TwoDots {
 public:
  /// No `moves` means no limit. Goals on one color are merged by keeping the largest.
  TwoDots(std::vector<std::string> color_names, Columns columns, const std::vector<Goal>& goals,
          std::optional<std::int64_t> moves);

  /// From a picture, top row first, one byte a dot: '.' is empty and '#' is a blank.
  static TwoDots from_rows(const std::vector<std::string>& rows,
                           const std::vector<std::pair<std::string, std::int64_t>>& goals,
                           std::optional<std::int64_t> moves);

  const std::vector<std::string>& color_names() const { return color_names_; }
  int color_count() const { return static_cast<int>(color_names_.size()); }
  const Columns& columns() const { return columns_; }
  const std::vector<Goal>& goals() const { return goals_; }
  std::optional<std::int64_t> moves() const { return moves_; }
  int width() const { return static_cast<int>(columns_.size()); }
  int height() const;
  std::int64_t dot_count() const;

  bool operator==(const TwoDots&) const = default;

 private:
  std::vector<std::string> color_names_;
  Columns columns_;
  std::vector<Goal> goals_;
  std::optional<std::int64_t> moves_;
};

/// Stacks the rows of a picture into columns, top row first, and refuses floating dots.
class BoardBuilder {
 public:
  static constexpr Color kEmpty = -2;

  /// All rows must have one length.
  void add_row(const std::vector<Color>& row);
  Columns finish() &&;

 private:
  Columns top_down_;
  std::size_t rows_ = 0;
};

/// A path of dots, in the position where it is played. A cycle ends by repeating one of its earlier dots.
using Move = std::vector<Cell>;

struct Play {
  std::vector<Move> moves;
  bool operator==(const Play&) const = default;
};

/// Replays the moves until the goals are met, and ignores any later ones.
Verdict verify(const TwoDots& instance, const Play& play);

std::string summary(const Play& play);

template <>
struct About<TwoDots> {
  using Solution = Play;
  static constexpr ProblemKind kKind{"two-dots", "Two Dots", /*is_game=*/true};
  static std::string size(const TwoDots& instance);
};

}  // namespace gadgetry
