// The shapes that a rule is drawn in. The unit is a cell: the board runs from (0, 0) to (9, 9).
#pragma once

#include <cmath>
#include <dedoku/sdk/rules/rule.hpp>
#include <string>

namespace dedoku::sdk {

using Point = dedoku_point;

[[nodiscard]] inline Point centre_of(Cell cell) {
  return {static_cast<float>(cell.column().number()) + 0.5F,
          static_cast<float>(cell.row().number()) + 0.5F};
}

[[nodiscard]] inline std::vector<Point> centres_of(const CellList& cells) {
  std::vector<Point> points;
  points.reserve(cells.size());
  for (const Cell cell : cells) points.push_back(centre_of(cell));
  return points;
}

/// The middle of some cells: the edge between two, or the corner between four.
[[nodiscard]] inline Point middle_of(const CellList& cells) {
  Point sum{};
  for (const Point point : centres_of(cells)) sum = {sum.x + point.x, sum.y + point.y};
  return {sum.x / static_cast<float>(cells.size()), sum.y / static_cast<float>(cells.size())};
}

/// The point this share of the way from one to the other. A negative share goes the other way.
[[nodiscard]] inline Point towards(Point from, Point to, float share) {
  return {from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)};
}

[[nodiscard]] inline float distance(Point one, Point other) {
  return std::hypot(other.x - one.x, other.y - one.y);
}

/// The point this far from one towards the other, as where a line leaves a ring.
[[nodiscard]] inline Point at_distance(Point from, Point to, float length) {
  return towards(from, to, length / distance(from, to));
}

/// Colours are named, so that each theme and a printer can choose its own.
enum class Paint : std::uint8_t {
  none = DEDOKU_COLOUR_NONE,
  ink,
  paper,
  grey,
  red,
  orange,
  yellow,
  green,
  teal,
  blue,
  purple,
  pink
};

struct Figure {
  enum class Kind : std::uint8_t { line = DEDOKU_SHAPE_LINE, arrow, circle, square, cage, text };

  Kind kind = Kind::line;
  std::vector<Point> points;
  float width = 0;
  Paint colour = Paint::none;
  Paint fill = Paint::none;
  std::string text{};
};

[[nodiscard]] inline Figure line_through(const CellList& cells, Paint colour, float width = 0.2F) {
  return {Figure::Kind::line, centres_of(cells), width, colour};
}
[[nodiscard]] inline Figure arrow_through(std::vector<Point> points, Paint colour,
                                          float width = 0.05F) {
  return {Figure::Kind::arrow, std::move(points), width, colour};
}
[[nodiscard]] inline Figure circle_at(Point centre, float width, Paint outline, Paint fill) {
  return {Figure::Kind::circle, {centre}, width, outline, fill};
}
/// A square in each cell. With a width of 1 they shade the cells.
[[nodiscard]] inline Figure squares_in(const CellList& cells, Paint fill, float width = 1) {
  return {Figure::Kind::square, centres_of(cells), width, Paint::none, fill};
}
[[nodiscard]] inline Figure cage_around(const CellList& cells, std::string label = {}) {
  return {Figure::Kind::cage, centres_of(cells), 0, Paint::ink, Paint::none, std::move(label)};
}
[[nodiscard]] inline Figure text_at(Point centre, std::string text, float size) {
  return {Figure::Kind::text, {centre}, size, Paint::ink, Paint::none, std::move(text)};
}

}  // namespace dedoku::sdk
