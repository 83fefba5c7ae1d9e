#pragma once  // Internal: may change in any release.

#include <gadgetry/drawing/folding.hpp>
#include <gadgetry/drawing/scene.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gadgetry::drawing {

struct Paint {
  std::optional<Rgb> ink;
  std::optional<Rgb> ground;
  bool operator==(const Paint&) const = default;
};

/// A rectangle of terminal characters that grows as it is written on.
class Canvas {
 public:
  /// Control characters are written as escapes.
  void write(int x, int y, std::string_view text, const Paint& paint = {});
  void repaint(int x, int y, int columns, const Paint& paint);
  void paste(int x, int y, const Canvas& other);
  Canvas slice(int x, int y, int width, int height) const;

  bool is_blank(int x, int y) const;
  int width() const { return width_; }
  int height() const { return static_cast<int>(lines_.size()); }
  std::string str(bool color) const;

 private:
  struct Spot {
    std::string character = " ";  // Empty for the second column of a wide one.
    Paint paint;
  };
  Spot& spot(int x, int y);

  std::vector<std::vector<Spot>> lines_;
  int width_ = 0;
};

void add_below(Canvas& whole, const Canvas& part);
void add_text(Canvas& whole, const std::string& text, int columns);

/// From left to right, in rows of at most this many columns.
Canvas flowed(const std::vector<Canvas>& parts, int columns, int row_gap);

/// How much a board shows, from the most to the least.
struct Detail {
  enum class Kind { borders, marks, keys };
  Kind kind = Kind::marks;
  Cell block{1, 1};  ///< The columns and rows that one key stands for.

  bool is_overview() const { return block != Cell{1, 1}; }
};

inline constexpr int kWidestLabel = 32;
inline constexpr int kWidestOverviewLabel = 18;

/// The size of a board in characters, without its labels. It can be far too large to draw.
struct Extent {
  std::int64_t columns = 0;
  std::int64_t rows = 0;
};
Extent extent_of(const Scene& scene, const Folding& folding, Detail detail, bool color);

Canvas draw_board(const Scene& scene, const Panel& panel, const Folding& folding, Detail detail, bool color);

/// A color's mark and its crowns, such as "5*".
std::string tile_text(const Swatch& swatch, int crowns);

/// In color, the fill is the background.
Paint paint_of(const Swatch& swatch, bool faded = false);

}  // namespace gadgetry::drawing
