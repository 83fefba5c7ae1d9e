#include <gadgetry/drawing/figure/parts.hpp>
#include <gadgetry/drawing/lettering.hpp>
#include <gadgetry/drawing/page/data.hpp>
#include <gadgetry/drawing/render.hpp>
#include <gadgetry/support/errors.hpp>
#include <gadgetry/support/random.hpp>
#include <gadgetry/support/text.hpp>

#include <gmock/gmock.h>

#include <algorithm>
#include <map>

namespace gadgetry::drawing {
namespace {

Piece domino(Cell first, Cell second, int first_color = 0, int second_color = 1) {
  return {.kind = Piece::Kind::domino, .halves = {{{first, first_color}, {second, second_color}}}};
}

Scene scene_of(std::vector<Piece> pieces) {
  return {.title = "title",
          .swatches = {{"a", kBlue, Glyph::square, 'a'}, {"b", kYellow, Glyph::square, 'b'}},
          .panels = {{.pieces = std::move(pieces), .breakable = true}}};
}

Scene stack(int length, int symmetry = 0) {
  std::vector<Piece> pieces;
  for (int y = 0; y < length; ++y) {
    pieces.push_back(domino(transformed({0, y}, symmetry), transformed({1, y}, symmetry)));
  }
  return scene_of(std::move(pieces));
}

TEST(Folding, CutsAStackOnceHoweverItIsTurned) {
  for (int symmetry = 0; symmetry < 8; ++symmetry) {
    const Scene scene = stack(100, symmetry);
    const Folding folding = fold(scene, scene.panels[0]);
    const Axis& along = symmetry < 4 ? folding.rows : folding.columns;
    ASSERT_EQ(along.breaks().size(), 1U);
    EXPECT_EQ(along.breaks()[0].length, 96);
    EXPECT_EQ(along.size(), 5);
    EXPECT_EQ(pieces_shown(scene), 4);
  }
}

TEST(Folding, NeverHidesACrownAChangeOfColorOrAFault) {
  Scene scene = stack(200);
  Panel& panel = scene.panels[0];
  panel.pieces[50].halves[0].crowns = 1;
  panel.pieces[100].halves[1].swatch = 0;
  panel.strokes.push_back({.cells = {{0, 150}}, .rejected = true});
  const Folding folding = fold(scene, panel);
  for (const int y : {50, 100, 150}) EXPECT_TRUE(folding.place({0, y})) << y;
  std::int64_t hidden = 0;
  for (const Break& gap : folding.rows.breaks()) hidden += gap.length;
  EXPECT_EQ(folding.rows.breaks().size(), 4U);
  EXPECT_EQ(hidden + pieces_shown(scene), 200);
}

TEST(Folding, CutsTheEmptySpaceBetweenFarCells) {
  const int far = kMaxCoordinate;
  const Scene scene = scene_of({domino({-far, -far}, {1 - far, -far}), domino({far, far}, {far, far - 1})});
  const Folding folding = fold(scene, scene.panels[0]);
  EXPECT_EQ(folding.place({far, far}), (Cell{7, 0}));
  EXPECT_EQ(folding.place({-far, -far}), (Cell{0, 7}));
}

bool covers(const Path& path, Point point) {
  const auto [left, right] =
      std::minmax_element(path.begin(), path.end(), [](Point a, Point b) { return a.x < b.x; });
  const auto [top, bottom] =
      std::minmax_element(path.begin(), path.end(), [](Point a, Point b) { return a.y < b.y; });
  return left->x <= point.x && point.x <= right->x && top->y <= point.y && point.y <= bottom->y;
}

// Fills and borders are merged into few paths, so read them back cell by cell.
TEST(Figure, ShowsEachCellsColorAndABorderExactlyBetweenDominoes) {
  constexpr int kSide = 8;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    std::vector<Piece> pieces;
    std::map<Cell, std::pair<std::size_t, int>> owner;
    for (std::uint64_t i = 0; i < 60; ++i) {
      const std::uint64_t bits = mix(seed * 100 + i);
      const Cell first{static_cast<int>(bits % kSide), static_cast<int>(bits / kSide % kSide)};
      const Cell second = first + kSteps[bits >> 10 & 3];
      if (owner.contains(first) || owner.contains(second)) continue;
      pieces.push_back(
          domino(first, second, static_cast<int>(bits >> 12 & 1), static_cast<int>(bits >> 13 & 1)));
      for (const Tile& tile : pieces.back().tiles()) owner[tile.at] = {pieces.size(), tile.swatch};
    }
    const Scene scene = scene_of(pieces);
    const Folding folding = fold(scene, scene.panels[0]);
    const Layer layer = draw_pieces(scene, scene.panels[0], folding).at(0);
    const auto ink_at = [&](Point point, std::optional<Rgb> Shape::*kind) {
      std::optional<Rgb> ink;
      for (const Shape& shape : layer.shapes) {
        for (const Path& path : shape.paths) {
          if (shape.*kind && covers(path, point)) ink = shape.*kind;
        }
      }
      return ink;
    };
    for (const auto& [cell, held] : owner) {
      const Cell slot = *folding.place(cell);
      const Point center{slot.x + 0.5, slot.y + 0.5};
      EXPECT_EQ(ink_at(center, &Shape::fill), scene.swatches[held.second].fill) << seed;
      for (const Cell step : kSteps) {
        const auto beside = owner.find(cell + step);
        const bool same_domino = beside != owner.end() && beside->second.first == held.first;
        EXPECT_NE(ink_at(center + Point{step.x / 2.0, -step.y / 2.0}, &Shape::stroke).has_value(),
                  same_domino)
            << seed;
        if (beside != owner.end()) continue;
        EXPECT_FALSE(ink_at(center + Point{1.0 * step.x, -1.0 * step.y}, &Shape::fill)) << seed;
      }
    }
  }
}

TEST(Terminal, DrawsBordersWhereThereIsRoom) {
  Scene scene = scene_of({domino({0, 0}, {1, 0}), domino({2, 0}, {2, 1})});
  scene.panels[0].pieces[0].halves[1].crowns = 1;
  EXPECT_EQ(to_terminal(scene, {}),
            "title\n"
            "          +----+\n"
            "          | b  |\n"
            "+----+----+    +\n"
            "| a    b* | a  |\n"
            "+----+----+----+\n"
            "* crown\n");
}

TEST(Terminal, WritesEscapesOnlyInColorAndResetsThemOnEachLine) {
  const Scene scene = stack(3);
  EXPECT_EQ(to_terminal(scene, {}).find('\x1b'), std::string::npos);
  int colored = 0;
  for (const std::string& line : lines_of(to_terminal(scene, {.color = true}))) {
    const std::size_t last = line.rfind('\x1b');
    if (last == std::string::npos) continue;
    ++colored;
    EXPECT_EQ(line.substr(last, 4), "\x1b[0m");
  }
  EXPECT_EQ(colored, 3);
}

TEST(Focus, KeepsTheGadgetAndFadesItsNeighbors) {
  Scene scene = stack(10);
  scene.gadgets = {{"arm-1", {"arms"}, "Arms are long."}};
  scene.panels[0].pieces[4].gadget = 0;
  EXPECT_THROW(focus_on(scene, "arm-2"), InputError);
  focus_on(scene, "Arms");
  std::vector<bool> faded;
  for (const Piece& piece : scene.panels[0].pieces) faded.push_back(piece.faded);
  EXPECT_EQ(faded, (std::vector{true, false, true}));
  EXPECT_EQ(scene.notes, std::vector<std::string>{"Arms are long."});
}

TEST(Lettering, EscapesForEachFormat) {
  EXPECT_EQ(xml_escaped("<a & \"b\">\x1b"), "&lt;a &amp; &quot;b&quot;&gt;\\u001b");
  EXPECT_THAT(page_data({.gadgets = {{"</script>\""}}}), testing::HasSubstr(R"("\u003c/script\u003e\"")"));
  EXPECT_EQ(tex_escaped("\\x{%}"), R"(\texttt{\char92}x\{\%\})");
  EXPECT_EQ(tex_escaped("éα日"), R"(é$\alpha$\gadgetrychar{65E5}{日})");
}

TEST(Lettering, CountsColumnsNotBytes) {
  EXPECT_EQ(terminal_width("é日本"), 5);
  EXPECT_EQ(shortened("日本語日本語", 7), "日本..");
  EXPECT_EQ(wrapped("one two three abcdefghij", 7),
            (std::vector<std::string>{"one two", "three", "abcdefg", "hij"}));
}

TEST(Lettering, BriefNamesStayDifferentWhereverTheNamesDiffer) {
  const std::string same(40, 'x');
  const std::vector<std::string> names{"ant",      same + "1",        same + "2",       "1" + same,
                                       "2" + same, same + "1" + same, same + "2" + same};
  const std::vector<std::string> briefs = brief_names(names);
  EXPECT_EQ(briefs.front(), "ant");
  for (const std::string& brief : briefs) {
    EXPECT_EQ(std::count(briefs.begin(), briefs.end(), brief), 1) << brief;
    EXPECT_LE(terminal_width(brief), 20) << brief;
  }
}

TEST(Palette, FollowsNamesAndKeepsColorsApart) {
  const std::vector<Rgb> fills = fills_for({"x", "Red", "R", "B", "y"});
  EXPECT_EQ(fills[1], kVermilion);
  EXPECT_EQ(fills[3], kBlue);
  for (const Rgb fill : fills) EXPECT_EQ(std::count(fills.begin(), fills.end(), fill), 1);
}

}  // namespace
}  // namespace gadgetry::drawing
