#include <gadgetry/problems/kingdomino_draft.hpp>
#include <gadgetry/support/errors.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <numeric>
#include <utility>

namespace gadgetry {

KingdominoDraft::KingdominoDraft(std::vector<std::string> color_names,
                                 std::vector<std::vector<StartingCell>> boards, std::vector<Domino> pool,
                                 std::optional<int> box)
    : color_names_(std::move(color_names)), boards_(std::move(boards)), pool_(std::move(pool)), box_(box) {
  if (boards_.empty()) throw InvalidInstance("players", std::nullopt, "the game needs at least one player");
  // If a player could take the whole pool, every real hand is valid too.
  std::vector<int> everything(pool_.size());
  std::iota(everything.begin(), everything.end(), 0);
  for (int player = 0; player < player_count(); ++player) {
    try {
      solo_game(player, everything);
    } catch (const InvalidInstance& invalid) {
      if (invalid.field() == "dominoes") throw InvalidInstance("pool", invalid.index(), invalid.what());
      if (invalid.field() != "board") throw;
      throw InvalidInstance("players", player, fmt::format("player {}: {}", player + 1, invalid.what()));
    }
  }
}

Kingdomino KingdominoDraft::solo_game(int player, const std::vector<int>& picks) const {
  std::vector<DominoRun> hand;
  hand.reserve(picks.size());
  for (const int pick : picks) hand.push_back({pool_.at(pick)});
  return {color_names_, std::move(hand), {.box = box_, .board = boards_.at(player)}};
}

std::string About<KingdominoDraft>::size(const KingdominoDraft& instance) {
  return joined({counted(instance.player_count(), "player"),
                 counted(std::ssize(instance.pool()), "domino", "dominoes")});
}

}  // namespace gadgetry
