#include <gadgetry/reductions/recoloring.hpp>
#include <gadgetry/support/names.hpp>
#include <gadgetry/support/random.hpp>

namespace gadgetry {

Instance with_shuffled_color_names(const Instance& target, std::uint64_t seed) {
  Random random(seed);
  if (const auto* game = std::get_if<Kingdomino>(&target)) {
    std::vector<std::string> names = numbered_names(game->color_names().size());
    random.shuffle(names);
    return Kingdomino(std::move(names), game->runs(), game->options());
  }
  const auto& board = std::get<TwoDots>(target);
  std::vector<std::string> names = numbered_names(board.color_names().size());
  // Letters, while they last, keep a row to one character a dot.
  for (std::size_t i = 0; i < names.size(); ++i) {
    names[i] = names.size() <= 26 ? std::string{static_cast<char>('a' + i)} : "c" + names[i];
  }
  random.shuffle(names);
  return TwoDots(std::move(names), board.columns(), board.goals(), board.moves());
}

}  // namespace gadgetry
