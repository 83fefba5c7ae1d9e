// A move is a set of arrows between neighboring dots of one color, at most one into and one out of each.
// A path has one start, and numbers its dots in binary so that no loop can close beside it. A cycle move
// has no start and no end, so its arrows must close a loop; more loops do no harm.

#include <gadgetry/solvers/two_dots/formula/cell_move.hpp>

#include <algorithm>
#include <bit>
#include <iterator>

namespace gadgetry::two_dots {

MoveEncoding::MoveEncoding(Cnf& formula, const ColorVariables& board) : is_cycle_(formula.new_variable()) {
  std::map<Color, int> plays;
  std::vector<int> colors;
  for (int x = 0; x < std::ssize(board); ++x) {
    cells_.emplace_back(board[x].size());
    for (int y = 0; y < std::ssize(board[x]); ++y) {
      CellVariables& cell = cells_[x][y];
      cell.removed = formula.new_variable();
      if (board[x][y].empty()) {
        formula.add({-cell.removed});
        continue;
      }
      playable_.push_back({x, y});
      cell.on_path = formula.new_variable();
      cell.start = formula.new_variable();
      formula.add({-cell.on_path, cell.removed});
      formula.add({-cell.removed, cell.on_path, is_cycle_});
      std::vector<int> has_a_color{-cell.removed};
      for (const auto& [color, holds] : board[x][y]) {
        int& played = plays[color];
        if (played == 0) colors.push_back(played = formula.new_variable());
        has_a_color.push_back(holds);
        formula.add({-cell.removed, -holds, played});
        formula.add({-is_cycle_, -played, -holds, cell.removed});
      }
      formula.add(has_a_color);
    }
  }
  formula.at_most_one(colors);
  link_cells(formula);
  shape_path(formula);
  forbid_stray_cycles(formula);
}

bool MoveEncoding::contains(Cell cell) const {
  return cell.x >= 0 && cell.x < std::ssize(cells_) && cell.y >= 0 && cell.y < std::ssize(cells_[cell.x]) &&
         cells_[cell.x][cell.y].on_path != 0;
}

void MoveEncoding::link_cells(Cnf& formula) {
  for (const Cell from : playable_) {
    for (const int direction : {0, 1}) {
      const Cell to = from + kSteps[direction];
      if (!contains(to)) continue;
      CellVariables& a = cells_[from.x][from.y];
      CellVariables& b = cells_[to.x][to.y];
      a.leaves[direction] = formula.new_variable();
      b.leaves[direction + 2] = formula.new_variable();
      formula.add({-a.leaves[direction], -b.leaves[direction + 2]});
      for (const int arrow : {a.leaves[direction], b.leaves[direction + 2]}) {
        formula.add({-arrow, a.on_path});
        formula.add({-arrow, b.on_path});
      }
    }
  }
}

void MoveEncoding::shape_path(Cnf& formula) {
  std::vector<int> starts{is_cycle_};
  std::vector<int> cycle_has_a_dot{-is_cycle_};
  for (const Cell at : playable_) {
    const CellVariables& cell = cells_[at.x][at.y];
    std::vector<int> ways_in{cell.start, -cell.on_path};
    std::vector<int> ways_out;
    for (int direction = 0; direction < 4; ++direction) {
      if (cell.leaves[direction] == 0) continue;
      const Cell beside = at + kSteps[direction];
      ways_out.push_back(cell.leaves[direction]);
      ways_in.push_back(cells_[beside.x][beside.y].leaves[(direction + 2) % 4]);
    }
    formula.exactly_one(ways_in);
    formula.at_most_one(ways_out);
    ways_out.push_back(-cell.start);
    formula.add(ways_out);
    starts.push_back(cell.start);
    cycle_has_a_dot.push_back(cell.on_path);
  }
  formula.at_most_one(starts);
  formula.add(cycle_has_a_dot);
}

void MoveEncoding::forbid_stray_cycles(Cnf& formula) const {
  // A loop would have to count all the way round, which takes more dots than there are.
  const auto bits = static_cast<int>(std::bit_width(playable_.size()));
  std::map<Cell, std::vector<int>> numbers;
  for (const Cell at : playable_) {
    for (int bit = 0; bit < bits; ++bit) {
      numbers[at].push_back(formula.new_variable());
      formula.add({-cells_[at.x][at.y].start, -numbers[at].back()});
    }
  }
  for (const auto& [at, number] : numbers) {
    std::vector<int> successor{-number[0]};
    for (int bit = 1, carry = number[0]; bit < bits; ++bit) {
      const int sum = successor.emplace_back(formula.new_variable());
      const int next_carry = formula.new_variable();
      for (const int sign : {1, -1}) {
        formula.add({sign * carry, sign * number[bit], -sum});
        formula.add({sign * carry, -sign * number[bit], sum});
      }
      formula.add({-carry, -number[bit], next_carry});
      formula.add({-next_carry, carry});
      formula.add({-next_carry, number[bit]});
      carry = next_carry;
    }
    for (int direction = 0; direction < 4; ++direction) {
      const int arrow = cells_[at.x][at.y].leaves[direction];
      for (int bit = 0; arrow != 0 && bit < bits; ++bit) {
        const int next = numbers.at(at + kSteps[direction])[bit];
        for (const int sign : {1, -1}) formula.add({is_cycle_, -arrow, sign * successor[bit], -sign * next});
      }
    }
  }
}

void MoveEncoding::list_arrows(std::vector<int>& arrows) const {
  for (const Cell at : playable_) {
    std::ranges::copy_if(cells_[at.x][at.y].leaves, std::back_inserter(arrows),
                         [](int arrow) { return arrow != 0; });
  }
}

Move MoveEncoding::decode(const Model& model) const {
  const auto first = std::find_if(playable_.begin(), playable_.end(), [&](Cell at) {
    return model[model[is_cycle_] ? cells_[at.x][at.y].on_path : cells_[at.x][at.y].start];
  });
  if (first == playable_.end()) return {};
  Move move{*first};
  do {
    const auto& leaves = cells_[move.back().x][move.back().y].leaves;
    const auto arrow = std::find_if(leaves.begin(), leaves.end(),
                                    [&](int variable) { return variable != 0 && model[variable]; });
    if (arrow == leaves.end()) break;
    move.push_back(move.back() + kSteps[arrow - leaves.begin()]);
  } while (move.back() != move.front());
  return move;
}

}  // namespace gadgetry::two_dots
