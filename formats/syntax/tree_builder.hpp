#pragma once

#include <gadgetry/formats/syntax/cell_lists.hpp>
#include <gadgetry/formats/syntax/tree.hpp>

#include <optional>
#include <string>
#include <vector>

namespace gadgetry::syntax {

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

  [[noreturn]] void refuse_nesting(LineNumber line) const;
  const Input& input() const { return input_; }
  const SizeLimit& limit() const { return limit_; }
  Tree finish() && { return std::move(tree_); }

 private:
  void open(Node::Kind kind, LineNumber line);
  void add(Node node);

  const Input& input_;
  SizeLimit limit_;
  std::int64_t expected_dominoes_;
  Tree tree_;
  std::vector<Node> open_;
  std::optional<CellLists> streaming_;
  std::int64_t nodes_ = 0;
};

}  // namespace gadgetry::syntax
