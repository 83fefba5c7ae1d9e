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

std::string members(std::span<const int> elements, const std::vector<std::string>& universe,
                    std::size_t most) {
  std::vector<std::string> names;
  for (const int element : elements) names.push_back(universe[element]);
  if (names.size() > most) {
    names.resize(most);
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
  if (const std::string given = choice_name(names, set, ""); !given.empty()) gadget.groups.push_back(given);
  gadget.title = set_name(set, names);
  const std::string text = gadget.title + " = " + members(elements, universe, elements.size());
  description.choices.push_back({text, description.add(std::move(gadget))});
  description.outcomes = [sets = description.choices.size()](const AnySolution& cover) {
    std::vector<std::string> outcomes(sets, "skipped");
    for (const int chosen : cover.as<Cover>().sets) outcomes[chosen] = "taken";
    return outcomes;
  };
}

std::string set_name(int set, const ChoiceNames& names) {
  return choice_name(names, set, fmt::format("S{}", set + 1));
}

std::string set_caption(int set, std::span<const int> elements, const std::vector<std::string>& briefs,
                        const ChoiceNames& names) {
  constexpr int kWidestName = 40;
  constexpr std::size_t kMostInAMargin = 6;
  const std::string name = choice_name(names, set, "");
  return name.empty() ? fmt::format("S{} = {}", set + 1, members(elements, briefs, kMostInAMargin))
                      : shortened(name, kWidestName);
}

std::vector<std::string> set_and_element_names(const X3C& source, const ChoiceNames& names) {
  std::vector<std::string> all;
  for (int set = 0; set < source.set_count(); ++set) all.push_back(set_name(set, names));
  all.insert(all.end(), source.universe().begin(), source.universe().end());
  return all;
}

}  // namespace gadgetry::two_dots_parts
