#include <gadgetry/drawing/lettering.hpp>
#include <gadgetry/drawing/terminal/canvas.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace gadgetry::drawing {
namespace {

// The nearest of the 256 colors, which more terminals know than exact ones.
int terminal_color(Rgb color) {
  const auto [least, most] = std::minmax({color.red, color.green, color.blue});
  if (most - least < 20 && most < 240) return 232 + std::max(0, (color.green - 3) / 10);
  const auto level = [](int part) { return part < 48 ? 0 : part < 115 ? 1 : (part - 35) / 40; };
  return 16 + 36 * level(color.red) + 6 * level(color.green) + level(color.blue);
}

std::string escape_for(const Paint& paint) {
  std::string escape = "\x1b[0";
  if (paint.ink) escape += fmt::format(";38;5;{}", terminal_color(*paint.ink));
  if (paint.ground) escape += fmt::format(";48;5;{}", terminal_color(*paint.ground));
  return escape + "m";
}

}  // namespace

Canvas::Spot& Canvas::spot(int x, int y) {
  if (y >= height()) lines_.resize(y + 1);
  if (x >= std::ssize(lines_[y])) lines_[y].resize(x + 1);
  width_ = std::max(width_, x + 1);
  return lines_[y][x];
}

void Canvas::write(int x, int y, std::string_view text, const Paint& paint) {
  int previous = -1;
  for (const std::string& character : characters_of(text)) {
    const int columns = character.size() == 1 ? 1 : terminal_width(character);
    if (columns == 0) {
      if (previous >= 0) spot(previous, y).character += character;
      continue;
    }
    spot(x, y) = {character, paint};
    if (columns == 2) spot(x + 1, y) = {"", paint};
    previous = x;
    x += columns;
  }
}

void Canvas::repaint(int x, int y, int columns, const Paint& paint) {
  for (int column = x; column < x + columns; ++column) spot(column, y).paint = paint;
}

void Canvas::paste(int x, int y, const Canvas& other) {
  for (int row = 0; row < other.height(); ++row) {
    const auto& line = other.lines_[row];
    for (int column = 0; column < std::ssize(line); ++column) spot(x + column, y + row) = line[column];
  }
}

bool Canvas::is_blank(int x, int y) const {
  return y >= height() || x >= std::ssize(lines_[y]) || lines_[y][x].character == " ";
}

Canvas Canvas::slice(int x, int y, int width, int height) const {
  Canvas part;
  for (int row = y; row < std::min(y + height, this->height()); ++row) {
    const int end = std::min(x + width, static_cast<int>(lines_[row].size()));
    for (int column = x; column < end; ++column) part.spot(column - x, row - y) = lines_[row][column];
  }
  return part;
}

std::string Canvas::str(bool color) const {
  std::string text;
  for (const auto& line : lines_) {
    const auto end = std::find_if(line.rbegin(), line.rend(), [&](const Spot& last) {
                       return last.character != " " || (color && last.paint.ground);
                     }).base();
    Paint current;
    for (auto next = line.begin(); next != end; ++next) {
      if (color && next->paint != current) text += escape_for(current = next->paint);
      text += next->character;
    }
    if (current != Paint{}) text += escape_for({});
    text += '\n';
  }
  return text;
}

void add_below(Canvas& whole, const Canvas& part) { whole.paste(0, whole.height(), part); }

void add_text(Canvas& whole, const std::string& text, int columns) {
  for (const std::string& line : wrapped(text, columns)) whole.write(0, whole.height(), line);
}

Canvas flowed(const std::vector<Canvas>& parts, int columns, int row_gap) {
  Canvas whole;
  Cell next;
  for (const Canvas& part : parts) {
    if (next.x > 0 && next.x + part.width() > columns) next = {0, whole.height() + row_gap};
    whole.paste(next.x, next.y, part);
    next.x += part.width() + 3;
  }
  return whole;
}

}  // namespace gadgetry::drawing
