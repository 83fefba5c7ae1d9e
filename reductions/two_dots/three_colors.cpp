#include <gadgetry/gadgets/three_colors/connectors.hpp>
#include <gadgetry/gadgets/three_colors/set_gadget.hpp>
#include <gadgetry/gadgets/three_colors/wire.hpp>
#include <gadgetry/reductions/two_dots/parts.hpp>
#include <gadgetry/reductions/two_dots/three_colors.hpp>
#include <gadgetry/support/checked.hpp>

#include <algorithm>

namespace gadgetry {
namespace {

using namespace gadgets;

Track track_of(const X3C& source) { return {source.cover_size(), source.set_count()}; }

Construction reduce_x3c(const Instance& instance, const ReductionOptions& options) {
  const auto& source = std::get<X3C>(instance);
  if (source.sets().empty()) return two_dots_parts::trivial_board(source.universe().empty());
  const Track track = track_of(source);
  options.limit.check_pieces(three_colors_dots(track.cover_size, track.sets), "dots on the board");

  Columns columns(track.width());
  std::int64_t total_drop = 0;
  for (int x = 0; x < track.width(); ++x) {
    columns[x].assign(wire_dot(track, x).y + 1, kFiller);
    columns[x].back() = kWire;
    total_drop += drop(track, x);
  }
  const auto paint = [&](const std::vector<Cell>& dots) {
    for (const Cell dot : dots) columns[dot.x][dot.y] = kTrack;
  };
  for (int set = 0; set < track.sets; ++set) {
    const SetGadget gadget = set_gadget(track, set, source.sets()[set]);
    paint(connector(track, set));
    paint(gadget.left_end);
    paint(gadget.skip_lane);
    paint(gadget.take_lane);
    paint(gadget.right_end);
  }
  return {TwoDots({"B", "R", "W"}, std::move(columns), {{kTrack, total_drop}, {kWire, track.width()}}, 2)};
}

Solution lift_cover(const Reduced& reduced, const Solution& cover) {
  const auto& source = std::get<X3C>(reduced.source);
  if (source.sets().empty()) return two_dots_parts::trivial_play();
  const Track track = track_of(source);
  return Play{{track_path(source, std::get<Cover>(cover).sets),
               two_dots_parts::row_path(0, track.width(), track.level_row())}};
}

Solution extract_cover(const Reduced& /*reduced*/, const Solution& play) {
  Cover cover;
  for (const Cell dot : std::get<Play>(play).moves.front()) {
    const int set = dot.y / Track::kRowsPerSet;
    if (dot == take_lane_entry(set)) cover.sets.push_back(set);
  }
  std::sort(cover.sets.begin(), cover.sets.end());
  return cover;
}

}  // namespace

std::int64_t three_colors_dots(std::int64_t q, std::int64_t s) {
  const Checked width = Checked{q} * 6 + 8;
  const Checked drops = (Checked{q} * 6 + 13) * s + Checked{q} * 4 - 4;
  return (width * (Checked{s} * 5 + 1) + drops).value();
}

Move track_path(const X3C& source, const std::vector<int>& taken) {
  const Track track = track_of(source);
  std::vector<bool> is_taken(source.sets().size());
  for (const int set : taken) is_taken.at(set) = true;
  Move path;
  const auto follow = [&](const std::vector<Cell>& dots) {
    path.insert(path.end(), dots.begin(), dots.end());
  };
  for (int set = 0; set < track.sets; ++set) {
    follow(connector(track, set));
    const SetGadget gadget = set_gadget(track, set, source.sets()[set]);
    const auto entry = std::ssize(path);
    follow(gadget.left_end);
    follow(is_taken[set] ? gadget.take_lane : gadget.skip_lane);
    follow(gadget.right_end);
    if (set % 2 == 1) std::reverse(path.begin() + entry, path.end());
  }
  return path;
}

Reduction three_colors_reduction() {
  return {"x3c2twodots", "three-colors", Problem::x3c,  Problem::two_dots,
          reduce_x3c,    lift_cover,     extract_cover, /*quick_scale=*/8};
}

}  // namespace gadgetry
