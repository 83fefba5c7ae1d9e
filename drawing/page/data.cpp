#include <gadgetry/drawing/folding.hpp>
#include <gadgetry/drawing/page/data.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <array>
#include <cstdint>
#include <string>

namespace gadgetry::drawing {
namespace {

using Json = nlohmann::ordered_json;

template <class List, class Convert>
Json array_of(const List& list, const Convert& convert) {
  Json array = Json::array();
  for (const auto& entry : list) array.push_back(convert(entry));
  return array;
}

Json cell(Cell at) { return {at.x, at.y}; }

Json cells(const Move& move) { return array_of(move, cell); }

// JavaScript's numbers are exact only up to 2^53.
Json big(std::int64_t number) { return std::to_string(number); }

Json gadget(const Gadget& one) {
  return {{"name", printable(one.title.empty() ? one.name : one.title)},
          {"sentence", printable(one.sentence)}};
}

Json steps(const std::vector<Step>& all) {
  constexpr std::array kKinds{"move", "overview", "fault"};
  Json shown = Json::array();
  for (std::size_t layer = 0; layer < all.size(); ++layer) {
    const Step& one = all[layer];
    if (one.hidden) continue;
    shown.push_back({{"title", printable(one.title)},
                     {"sentence", printable(one.sentence)},
                     {"status", printable(one.status)},
                     {"kind", kKinds.at(static_cast<std::size_t>(one.kind))},
                     {"gadget", one.gadget},
                     {"layer", layer},
                     {"played", one.played},
                     {"from", one.from},
                     {"traced", one.traced},
                     {"outcome", one.outcome}});
  }
  return shown;
}

Json replay(const Replay& game, const Panel& panel) {
  const auto goal = [](const auto& one) {
    return Json{{"color", printable(one.first)}, {"count", one.second}};
  };
  return {{"origin", cell(*fold({}, panel).place({0, 0}))},
          {"columns", game.columns},
          {"moves", array_of(game.moves, cells)},
          {"goals", array_of(game.goals, goal)},
          {"cropped", game.cropped}};
}

Json track(const TrackPuzzle& puzzle) {
  const auto set = [](const TrackPuzzle::Set& one) {
    return Json{{"elements", one.elements}, {"skip", cells(one.skip)}, {"take", cells(one.take)}};
  };
  return {{"sets", array_of(puzzle.sets, set)},
          {"elementNames", array_of(puzzle.element_names, printable)},
          {"elementColumns", puzzle.element_columns},
          {"levelRow", puzzle.level_row}};
}

Json bins(const BinPuzzle& puzzle, const Folding& folding) {
  const auto room = [&](const std::optional<Room>& one) {
    if (!one) return Json();
    const auto [low, high] = one->span;
    return Json{{"first", cell(folding.place_nearest({low.x, high.y}))},
                {"last", cell(folding.place_nearest({high.x, low.y}))},
                {"direction", cell({one->direction.x, -one->direction.y})}};
  };
  return {{"sizes", array_of(puzzle.sizes, big)},
          {"binSize", big(puzzle.bin_size)},
          {"itemsPerBin", puzzle.items_per_bin ? Json(*puzzle.items_per_bin) : Json()},
          {"closer", puzzle.closer_noun},
          {"paddingBins", puzzle.padding_bins},
          {"rooms", array_of(puzzle.rooms, room)},
          {"binOf", puzzle.bin_of},
          {"sourceBinOf", puzzle.source_bin_of},
          {"frameStep", puzzle.frame_step}};
}

Json entry(const SourceSide::Entry& one) {
  return {{"text", printable(one.text)}, {"outcome", printable(one.outcome)}, {"gadget", one.gadget}};
}

Json download(const Download& one) {
  return {{"name", one.name}, {"about", one.about}, {"command", one.command}, {"text", one.text}};
}

}  // namespace

std::string page_data(const Scene& scene) {
  const Interaction& page = scene.interaction;
  const Json data{{"gadgets", array_of(scene.gadgets, gadget)},
                  {"steps", steps(page.steps)},
                  {"firstLayer", page.first_step},
                  {"entries", page.source ? array_of(page.source->entries, entry) : Json::array()},
                  {"replay", page.replay ? replay(*page.replay, scene.panels.front()) : Json()},
                  {"track", page.track ? track(*page.track) : Json()},
                  {"bins", page.bins ? bins(*page.bins, fold(scene, scene.panels.front())) : Json()},
                  {"downloads", array_of(page.downloads, download)},
                  {"checkedAgainst", page.attempt_checked_against}};
  // A name such as </script> must not end the element.
  std::string text;
  for (const char c : data.dump()) {
    if (c == '<' || c == '>' || c == '&') {
      text += fmt::format("\\u{:04x}", static_cast<int>(c));
    } else {
      text += c;
    }
  }
  return text;
}

}  // namespace gadgetry::drawing
