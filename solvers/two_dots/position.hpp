#pragma once  // Internal: may change in any release.

#include <gadgetry/problems/two_dots.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <vector>

/// The parts of the Two Dots search. They know the rules, and nothing of any reduction.
namespace gadgetry::two_dots {

/// A board in one array, cheap to copy.
class Position {
 public:
  explicit Position(const Columns& columns);

  int width() const { return static_cast<int>(starts_.size()) - 1; }
  int height(int x) const { return starts_[x + 1] - starts_[x]; }
  std::span<const Color> column(int x) const {
    return {dots_.data() + starts_[x], dots_.data() + starts_[x + 1]};
  }
  std::size_t dot_count() const { return dots_.size(); }
  std::size_t bytes() const { return sizeof(int) * (dots_.size() + starts_.size()); }

  /// A number below dot_count() for each dot.
  int index(Cell cell) const { return starts_[cell.x] + cell.y; }

  /// A cell with no dot counts as a blank, since no move takes either.
  Color at(Cell cell) const {
    return cell.x >= 0 && cell.x < width() && cell.y >= 0 && cell.y < height(cell.x) ? dots_[index(cell)]
                                                                                     : kBlank;
  }

  void remove(const Move& path);
  void remove(Color color);

  /// Equal exactly for equal positions of one board.
  std::string key() const;

 private:
  std::vector<Color> dots_;
  std::vector<int> starts_;
};

}  // namespace gadgetry::two_dots
