#pragma once  // Internal: may change in any release.

#include <gadgetry/problems/two_dots.hpp>
#include <gadgetry/solvers/encoding.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

/// Two ways to write a board with a move limit as a formula. Each throws TooLarge past its limit.
namespace gadgetry::two_dots {

struct PlayFormula : Encoding<Play> {
  std::vector<int> arrows;  ///< The variables that fix the play.
};

inline std::int64_t useful_moves(const TwoDots& board) {
  return std::min(*board.moves(), board.dot_count() / 2);
}

PlayFormula encode_by_dots(const TwoDots& board, std::size_t most_clauses);

PlayFormula encode_by_cells(const TwoDots& board);
/// An estimate.
double clauses_by_cells(const TwoDots& board);

}  // namespace gadgetry::two_dots
