// Each set is a 2 x 2 switch and three pairs of element dots, each pair kept apart by one dot of the set's
// color. Only the switch's cycle removes those, and the move limit leaves room for just q cycles.

#include <gadgetry/reductions/two_dots/parts.hpp>
#include <gadgetry/reductions/two_dots/two_rows.hpp>
#include <gadgetry/support/checked.hpp>

#include <algorithm>

namespace gadgetry {
namespace {

using namespace two_dots_parts;

constexpr int kColumnsPerSet = 8;

Construction reduce_x3c(const Instance& instance, const ReductionOptions& options) {
  const auto& source = std::get<X3C>(instance);
  if (source.sets().empty()) return trivial_board(source.universe().empty());
  options.limit.check_pieces(two_rows_dots(source.set_count()), "dots on the board");

  std::vector<std::string> names;
  add_names(names, "S", source.set_count());
  add_names(names, "a", source.element_count());
  const auto element_color = [&](int element) { return source.set_count() + element; };

  Columns columns;
  for (Color set = 0; set < source.set_count(); ++set) {
    columns.insert(columns.end(), 2, {set, set});
    Triple elements = source.sets()[set];
    std::sort(elements.begin(), elements.end());
    for (const int element : elements) {
      columns.push_back({element_color(element)});
      columns.push_back({set, element_color(element)});
    }
  }
  std::vector<Goal> goals;
  for (int element = 0; element < source.element_count(); ++element) {
    goals.push_back({element_color(element), 2});
  }
  return {TwoDots(std::move(names), std::move(columns), goals, 4 * std::int64_t{source.cover_size()})};
}

Solution lift_cover(const Reduced& reduced, const Solution& cover) {
  if (std::get<X3C>(reduced.source).sets().empty()) return trivial_play();
  Play play;
  for (const int set : std::get<Cover>(cover).sets) {
    const int x = kColumnsPerSet * set;
    play.moves.push_back(square_at({x, 0}));
    for (const int pair : {2, 4, 6}) play.moves.push_back(row_path(x + pair, 2, 0));
  }
  return play;
}

}  // namespace

std::int64_t two_rows_dots(std::int64_t s) { return (Checked{s} * 13).value(); }

Reduction two_rows_reduction() {
  return {"x3c2twodots", "two-rows", Problem::x3c,      Problem::two_dots,
          reduce_x3c,    lift_cover, cover_from_cycles, /*quick_scale=*/4};
}

}  // namespace gadgetry
