#include <gadgetry/gadgets/three_colors/connectors.hpp>
#include <gadgetry/gadgets/three_colors/set_gadget.hpp>
#include <gadgetry/gadgets/three_colors/wire.hpp>
#include <gadgetry/reductions/two_dots/three_colors.hpp>
#include <gadgetry/scenes/board_plan.hpp>

#include <numeric>

namespace gadgetry::labeling {
namespace {

using namespace drawing;
using namespace gadgets;

TrackPuzzle puzzle_of(const X3C& source, const Track& track) {
  TrackPuzzle puzzle{.element_names = source.universe(),
                     .tally_column = track.tally_column(),
                     .level_row = track.level_row()};
  for (int element = 0; element < source.element_count(); ++element) {
    puzzle.element_columns.push_back(Track::element_column(element));
  }
  std::vector<int> all(source.sets().size());
  std::iota(all.begin(), all.end(), 0);
  const Move skipping = track_path(source, {});
  const Move taking = track_path(source, all);
  auto skip = skipping.begin();
  auto take = taking.begin();
  for (const int set : all) {
    const SetGadget gadget = set_gadget(track, set, source.sets()[set]);
    const auto shared =
        std::ssize(connector(track, set)) + std::ssize(gadget.left_end) + std::ssize(gadget.right_end);
    const auto skip_end = skip + shared + std::ssize(gadget.skip_lane);
    const auto take_end = take + shared + std::ssize(gadget.take_lane);
    puzzle.sets.push_back({source.sets()[set], {skip, skip_end}, {take, take_end}});
    skip = skip_end;
    take = take_end;
  }
  return puzzle;
}

}  // namespace

void plan_three_colors(const TwoDots& board, const X3C& source, BoardPlan& plan) {
  const Track track{source.cover_size(), source.set_count()};
  const auto style = [&](Color color, Rgb fill, Glyph glyph, const char* role) {
    Swatch& swatch = plan.swatches[color];
    swatch = {swatch.mark, fill, glyph, glyph == Glyph::speck ? '.' : swatch.key, false};
    plan.legend.push_back({{color}, std::string(role) + " (" + board.color_names()[color] + ")"});
  };
  style(kTrack, kSky, Glyph::disc, "track");
  style(kWire, kVermilion, Glyph::diamond, "wire");
  style(kFiller, kMist, Glyph::speck, "filler");
  plan.opening =
      "Two moves, two goals: one path along the track must lower every column just enough to level the wire.";

  for (int set = 0; set < track.sets; ++set) {
    plan.gadgets.push_back(
        {numbered("set", set),
         {"sets", "track"},
         "A set's upper lane takes one more dot than its lower lane from the columns of its three "
         "elements and from the tally, and the path can use only one of the two."});
    const int y = Track::base_row(set);
    plan.captions.push_back(
        {{set_text(source, set, true), {{0, y}, {0, y + 3}}, Side::left, Label::Style::bracket, set}, true});
  }
  const int connectors = track.sets;
  const int wire = track.sets + 1;
  plan.gadgets.push_back(
      {"connectors",
       {"track"},
       "The connectors join the sets on alternate sides, so one path must pass through them all."});
  plan.gadgets.push_back({"wire",
                          {},
                          "The wire has one dot in each column, so it is a path only when every element's "
                          "column has lost exactly one extra dot."});
  const Cell start = wire_dot(track, Track::kLevelColumn);
  plan.captions.push_back({{"wire", {start, start}, Side::left, Label::Style::plain, wire}});
  if (track.sets > 1) {
    const Cell link = connector(track, 1)[2];
    plan.captions.push_back(
        {{"connector", {link, link}, Side::right, Label::Style::pointer, connectors}, true});
  }
  for (int element = 0; element <= source.element_count(); ++element) {
    const Cell foot{Track::element_column(element), 0};
    const bool is_tally = foot.x == track.tally_column();
    plan.captions.push_back(
        {{is_tally ? "tally" : brief_name(source.universe()[element]), {foot, foot}, Side::below}});
  }
  plan.gadget_of = [=](Cell cell, Color color) {
    if (color != kTrack) return color == kWire ? wire : kNoGadget;
    const bool at_side = cell.x == Track::kLeftConnector || cell.x == track.right_connector();
    return at_side && cell.y % Track::kRowsPerSet != 1 ? connectors : cell.y / Track::kRowsPerSet;
  };
  plan.track = puzzle_of(source, track);
}

}  // namespace gadgetry::labeling
