#include <gadgetry/gadgets/moves.hpp>
#include <gadgetry/problems/two_dots_game.hpp>
#include <gadgetry/reductions/two_dots/parts.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace gadgetry::two_dots_parts {
namespace {

std::string members(std::span<const int> elements, const std::vector<std::string>& universe, bool brief) {
  constexpr std::size_t kMostInAMargin = 6;
  std::vector<std::string> names;
  for (const int element : elements)
    names.push_back(brief ? brief_name(universe[element]) : universe[element]);
  if (brief && names.size() > kMostInAMargin) {
    names.resize(kMostInAMargin);
    names.back() = "...";
  }
  return "{" + joined(names) + "}";
}

}  // namespace

Built trivial_board(bool yes) {
  return {.target = TwoDots::from_rows({"BB"}, {{"B", yes ? 2 : 3}}, 1),
          .notes = {"the source is too small for the construction, so the board is the row BB"}};
}

Play trivial_play() { return {{gadgets::row_path(0, 2, 0)}}; }

std::vector<Color> cycle_colors(const TwoDots& board, const Play& play) {
  std::vector<Color> colors;
  TwoDotsGame game(board);
  for (const Move& move : play.moves) {
    if (game.won()) break;
    if (closes_cycle(move)) colors.push_back(game.color_at(move[0]));
    game.play(move);
  }
  std::sort(colors.begin(), colors.end());
  return colors;
}

void add_names(std::vector<std::string>& names, const std::string& prefix, int count) {
  for (int i = 1; i <= count; ++i) names.push_back(prefix + std::to_string(i));
}

AnySolution cover_from_cycles(const Link& link, const AnySolution& of_target) {
  return Cover{cycle_colors(link.target.as<TwoDots>(), of_target.as<Play>())};
}

void add_set(int set, std::span<const int> elements, const std::vector<std::string>& universe,
             const ChoiceNames& names, gadgets::Gadget gadget, gadgets::Description& description) {
  gadget.title = choice_name(names, set, "");
  if (!gadget.title.empty()) gadget.groups.push_back(gadget.title);
  const std::string name = choice_name(names, set, fmt::format("S{}", set + 1));
  description.choices.push_back(
      {name + " = " + members(elements, universe, false), description.add(std::move(gadget))});
  description.outcomes = [sets = description.choices.size()](const AnySolution& cover) {
    std::vector<std::string> outcomes(sets);
    for (const int chosen : cover.as<Cover>().sets) outcomes[chosen] = "in the cover";
    return outcomes;
  };
}

std::string set_caption(int set, std::span<const int> elements, const std::vector<std::string>& universe,
                        const ChoiceNames& names) {
  constexpr int kWidestName = 40;
  const std::string name = choice_name(names, set, "");
  return name.empty() ? fmt::format("S{} = {}", set + 1, members(elements, universe, true))
                      : shortened(name, kWidestName);
}

}  // namespace gadgetry::two_dots_parts
