// The left z starts 5q above the right z. Choosing a set widens that gap by 1, and an element that is
// covered exactly once can close it by 2, so the two meet only after an exact cover.

#include <gadgetry/reductions/two_dots/parts.hpp>
#include <gadgetry/reductions/two_dots/two_columns.hpp>
#include <gadgetry/support/checked.hpp>

#include <algorithm>
#include <numeric>

namespace gadgetry {
namespace {

using namespace two_dots_parts;

std::vector<std::vector<Color>> sets_by_element(const X3C& source) {
  std::vector<std::vector<Color>> sets(source.universe().size());
  for (int set = 0; set < source.set_count(); ++set) {
    for (const int element : source.sets()[set]) sets[element].push_back(set);
  }
  return sets;
}

void stack(std::vector<Color>& column, const std::vector<std::vector<Color>>& parts) {
  for (const auto& part : parts) column.insert(column.end(), part.begin(), part.end());
}

std::vector<Color> blanks(std::int64_t count) { return std::vector<Color>(count, kBlank); }

Construction reduce_x3c(const Instance& instance, const ReductionOptions& options) {
  const auto& source = std::get<X3C>(instance);
  if (source.sets().empty()) return trivial_board(source.universe().empty());
  const std::int64_t q = source.cover_size();
  const int s = source.set_count();
  options.limit.check_pieces((Checked{2} * two_columns_rows(q, s)).value(), "dots on the board");

  std::vector<std::string> names;
  add_names(names, "S", s);
  add_names(names, "a", source.element_count());
  add_names(names, "b", source.element_count());
  const auto z = static_cast<Color>(names.size());
  names.emplace_back("z");

  Columns columns(2);
  auto& left = columns[0];
  auto& right = columns[1];
  Color a = s;
  for (const std::vector<Color>& holders : sets_by_element(source)) {
    const Color b = a + source.element_count();
    stack(left, {holders, {b, a, b}, blanks(std::ssize(holders) + 6 * q - 2)});
    stack(right, {blanks(std::ssize(holders)), {a}, holders, blanks(6 * q)});
    ++a;
  }
  std::vector<Color> all_sets(s);
  std::iota(all_sets.begin(), all_sets.end(), 0);
  stack(left, {blanks(s + 5 * q), {z}, all_sets});
  stack(right, {all_sets, {z}, blanks(s + 5 * q)});
  for (const Color set : all_sets) {
    for (auto& column : columns) column.insert(column.end(), 2, set);
  }
  return {TwoDots(std::move(names), std::move(columns), {{z, 2}}, std::nullopt)};
}

Solution lift_cover(const Reduced& reduced, const Solution& cover) {
  const auto& source = std::get<X3C>(reduced.source);
  if (source.sets().empty()) return trivial_play();
  const int q = source.cover_size();
  const int s = source.set_count();
  const auto holders = sets_by_element(source);
  std::vector<int> band_start{0};
  for (const auto& sets : holders) {
    band_start.push_back(band_start.back() + 2 * static_cast<int>(sets.size()) + 6 * q + 1);
  }
  const int final_band = band_start.back();

  Play play;
  std::vector<int> chosen = std::get<Cover>(cover).sets;
  std::sort(chosen.begin(), chosen.end());
  // Each cycle takes six dots from each column, all below the switches still to be played.
  for (int i = 0; i < q; ++i) {
    play.moves.push_back(square_at({0, final_band + 2 * s + 5 * q + 1 + 2 * chosen[i] - 6 * i}));
  }
  // From the top down, because a pair of b dots shifts only the bands above it.
  for (int element = source.element_count() - 1; element >= 0; --element) {
    const int y = band_start[element] + static_cast<int>(holders[element].size()) - element;
    play.moves.push_back(row_path(0, 2, y));
    play.moves.push_back({{0, y - 1}, {0, y}});
  }
  play.moves.push_back(row_path(0, 2, final_band + s - 7 * q));
  return play;
}

}  // namespace

std::int64_t two_columns_rows(std::int64_t q, std::int64_t s) {
  return (Checked{q} * q * 18 + Checked{q} * 8 + Checked{s} * 10 + 1).value();
}

Reduction two_columns_reduction() {
  return {"x3c2twodots", "two-columns", Problem::x3c,     Problem::two_dots,
          reduce_x3c,    lift_cover,    cover_from_cycles};
}

}  // namespace gadgetry
