#include <gadgetry/drawing/folding.hpp>
#include <gadgetry/drawing/page/data.hpp>
#include <gadgetry/support/text.hpp>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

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
  return {{"name", printable(one.name)}, {"sentence", printable(one.sentence)}};
}

Json step(const Step& one) {
  return {{"title", printable(one.title)},
          {"sentence", printable(one.sentence)},
          {"status", printable(one.status)},
          {"gadget", one.gadget},
          {"played", one.played},
          {"traced", one.traced}};
}

Json replay(const Replay& game, const Panel& panel) {
  return {{"origin", cell(*fold({}, panel).place({0, 0}))},
          {"columns", game.columns},
          {"moves", array_of(game.moves, cells)}};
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

Json bins(const BinPuzzle& puzzle) {
  return {{"sizes", array_of(puzzle.sizes, big)},
          {"binSize", big(puzzle.bin_size)},
          {"zippers", puzzle.zippers},
          {"binOf", puzzle.bin_of}};
}

}  // namespace

std::string page_data(const Scene& scene) {
  const Interaction& page = scene.interaction;
  const Json data{{"gadgets", array_of(scene.gadgets, gadget)},
                  {"steps", array_of(page.steps, step)},
                  {"firstStep", page.first_step},
                  {"replay", page.replay ? replay(*page.replay, scene.panels.front()) : Json()},
                  {"track", page.track ? track(*page.track) : Json()},
                  {"bins", page.bins ? bins(*page.bins) : Json()}};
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
