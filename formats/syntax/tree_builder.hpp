#pragma once  // Internal: may change in any release.

#include <gadgetry/formats/syntax/cell_lists.hpp>
#include <gadgetry/formats/syntax/tree.hpp>

#include <optional>
#include <string>
#include <vector>

namespace gadgetry::syntax {

/// Whether the list under this top-level key, folded, goes straight into cells.
inline bool is_streamed(std::string_view key) { return key == "tiling" || key == "play"; }

/// Makes a tree from either parser's events, within the limits on size and nesting.
class TreeBuilder {
 public:
  TreeBuilder(const Input& input, const SizeLimit& limit, std::int64_t expected_dominoes)
      : input_(input), limit_(limit), expected_dominoes_(expected_dominoes) {}

  void begin_list(LineNumber line);
  void begin_map(LineNumber line);
  void end();
  void scalar(std::string text, LineNumber line);
  void integer(std::int64_t value, LineNumber line);
  void null(LineNumber line);

  /// YAML's `<<`. As a key, it gives its map the entries of other maps, apart from those that it has.
  void merge_key(LineNumber line);

  [[noreturn]] void refuse_nesting(LineNumber line) const;
  const Input& input() const { return input_; }
  const SizeLimit& limit() const { return limit_; }
  Tree finish() && { return std::move(tree_); }

 private:
  void open(Node::Kind kind, LineNumber line);
  void add(Node node);
  void merge_into(Node& map);

  const Input& input_;
  SizeLimit limit_;
  std::int64_t expected_dominoes_;
  Tree tree_;
  std::vector<Node> open_;
  struct MergeKey {
    std::size_t depth;
    std::size_t position;  ///< Among the children of the map that is open at this depth.
  };
  std::vector<MergeKey> merge_keys_;
  std::optional<CellLists> streaming_;
  std::int64_t nodes_ = 0;
};

}  // namespace gadgetry::syntax
