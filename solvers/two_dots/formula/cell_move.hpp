#pragma once  // Internal: may change in any release.

#include <gadgetry/problems/two_dots.hpp>
#include <gadgetry/solvers/cnf.hpp>

#include <array>
#include <map>
#include <vector>

namespace gadgetry::two_dots {

/// For each cell, by column and row: a variable for each color that it may hold, true if it does.
using ColorVariables = std::vector<std::vector<std::map<Color, int>>>;

/// One move, or none, on a board given by variables.
class MoveEncoding {
 public:
  MoveEncoding(Cnf& formula, const ColorVariables& board);

  /// True exactly if the move removes this cell's dot.
  int removed(Cell cell) const { return cells_[cell.x][cell.y].removed; }

  void list_arrows(std::vector<int>& arrows) const;

  /// Empty if no move is played.
  Move decode(const Model& model) const;

 private:
  struct CellVariables {
    int on_path = 0;
    int start = 0;
    int removed = 0;
    std::array<int, 4> leaves{};  ///< By kSteps; 0 where no move can go.
  };

  bool contains(Cell cell) const;
  void link_cells(Cnf& formula);
  void shape_path(Cnf& formula);
  void forbid_stray_cycles(Cnf& formula) const;

  int is_cycle_;
  std::vector<std::vector<CellVariables>> cells_;
  std::vector<Cell> playable_;
};

}  // namespace gadgetry::two_dots
