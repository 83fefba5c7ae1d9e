#pragma once

#include <gadgetry/problems/kingdomino.hpp>

#include <optional>
#include <string>
#include <vector>

namespace gadgetry {

/// The drafting game: the players take the pool's dominoes in turn, then each plays theirs in the order
/// taken. Can the first player force a win? The constructor validates and throws InvalidInstance.
class KingdominoDraft {
 public:
  KingdominoDraft(std::vector<std::string> color_names, std::vector<std::vector<StartingCell>> boards,
                  std::vector<Domino> pool, std::optional<int> box = {});

  const std::vector<std::string>& color_names() const { return color_names_; }
  const std::vector<std::vector<StartingCell>>& boards() const { return boards_; }
  int player_count() const { return static_cast<int>(boards_.size()); }
  const std::vector<Domino>& pool() const { return pool_; }
  std::optional<int> box() const { return box_; }

  /// What a player (from 0) is left to play after taking these positions of the pool, in this order.
  Kingdomino solo_game(int player, const std::vector<int>& picks) const;

  bool operator==(const KingdominoDraft&) const = default;

 private:
  std::vector<std::string> color_names_;
  std::vector<std::vector<StartingCell>> boards_;
  std::vector<Domino> pool_;
  std::optional<int> box_;
};

template <>
struct About<KingdominoDraft> {
  using Solution = void;
  static constexpr ProblemKind kKind{"kingdomino-draft", "Kingdomino draft", /*is_game=*/true};
  static std::string size(const KingdominoDraft& instance);
};

}  // namespace gadgetry
