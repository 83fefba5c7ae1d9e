#include <gadgetry/formats/syntax/cell_lists.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

namespace gadgetry::syntax {

void CellLists::begin_list(LineNumber line) {
  if (depth_ == leaf_depth_) misplaced(line);
  line_ = line;
  filled_ = 0;
  if (++depth_ < leaf_depth_) play_->moves.emplace_back();
  count_entry();
}

bool CellLists::end_list() {
  if (depth_ == leaf_depth_) {
    if (filled_ != leaf_size_) misplaced(line_);
    const Cell first{numbers_[0], numbers_[1]};
    if (tiling_ != nullptr) {
      tiling_->placements.emplace_back(Placement{first, {numbers_[2], numbers_[3]}});
    } else {
      play_->moves.back().push_back(first);
    }
  }
  return depth_-- > 0;
}

void CellLists::coordinate(std::int64_t value, LineNumber line) {
  if (depth_ != leaf_depth_ || filled_ == leaf_size_) misplaced(line);
  if (value < -kMaxCoordinate || value > kMaxCoordinate) {
    input_.fail(line,
                fmt::format("the coordinate {} is past the limit of {}", value, with_commas(kMaxCoordinate)));
  }
  numbers_[filled_++] = static_cast<int>(value);
}

void CellLists::null(LineNumber line) {
  if (tiling_ == nullptr || depth_ != 0) misplaced(line);
  line_ = line;
  count_entry();
  tiling_->placements.emplace_back();
}

void CellLists::misplaced(LineNumber line) const {
  if (tiling_ != nullptr) {
    input_.fail(line,
                fmt::format("entry {} of the tiling must be [x1, y1, x2, y2], or null for a lost domino",
                            tiling_->placements.size() + 1));
  }
  input_.fail(line, fmt::format("move {} of the play must be a list of cells, each [x, y]",
                                play_->moves.size() + (depth_ == 0 ? 1 : 0)));
}

void CellLists::count_entry() {
  if (++entries_ > limit_.pieces) {
    input_.at_line(line_, [&] { limit_.check_pieces(entries_, "entries in the solution so far"); });
  }
}

}  // namespace gadgetry::syntax
