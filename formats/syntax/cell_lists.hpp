#pragma once  // Internal: may change in any release.

#include <gadgetry/formats/input.hpp>
#include <gadgetry/problems/kingdomino.hpp>
#include <gadgetry/problems/two_dots.hpp>

#include <array>

namespace gadgetry::syntax {

/// Turns the events inside a `tiling` or `play` list straight into cells, without making nodes.
class CellLists {
 public:
  CellLists(const Input& input, const SizeLimit& limit, Tiling* tiling)
      : input_(input), limit_(limit), tiling_(tiling), leaf_depth_(1), leaf_size_(4) {}
  CellLists(const Input& input, const SizeLimit& limit, Play* play)
      : input_(input), limit_(limit), play_(play), leaf_depth_(2), leaf_size_(2) {}

  void begin_list(LineNumber line);

  /// False at the end of the whole list.
  bool end_list();

  void coordinate(std::int64_t value, LineNumber line);
  void null(LineNumber line);
  [[noreturn]] void misplaced(LineNumber line) const;

 private:
  void count_entry();

  const Input& input_;
  SizeLimit limit_;
  Tiling* tiling_ = nullptr;
  Play* play_ = nullptr;
  int leaf_depth_;
  std::size_t leaf_size_;
  int depth_ = 0;
  std::array<int, 4> numbers_{};
  std::size_t filled_ = 0;
  std::int64_t entries_ = 0;
  LineNumber line_ = 0;
};

}  // namespace gadgetry::syntax
