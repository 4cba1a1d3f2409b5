// A deadly loop: cells that lie two to a house, and can hold two digits alternately. A solution
// with just those digits there has a twin with the two swapped, provided that the premise permits
// both digits in every cell. Either twin being impossible rules out the other, so some cell of the
// loop must hold another digit. The shortest loop is a rectangle in two boxes.
#pragma once

#include <dedoku/sdk.hpp>
#include <span>

namespace rectangles {

using namespace dedoku::sdk;

inline constexpr int rectangle_cells = 4;

/// Why the twins cannot be solutions.
enum class Kind : std::uint8_t {
  unique,    ///< All candidates are live, so there would be two solutions.
  missing,   ///< A candidate of one twin has been eliminated.
  avoidable  ///< A cell has been solved, against one twin.
};

/// What follows from the extra candidates. Each has a row in `rules`.
enum class Type : std::uint8_t { one, two };

struct Loop {
  Kind kind;
  Digits pair;
  Cells cells;
  Cells roof;  ///< The cells with extra candidates. The others are the floor.
};

/// What a rule needs of a loop. It only narrows the search.
struct Shape {
  int most_roof_cells;
  /// Some cell of the floor sees at least this many others of it.
  int floor_neighbours;
};

struct Rule {
  Type type;
  Shape shape;
  /// Reports the steps of this type, and returns whether the host wants more.
  bool (*apply)(const Grid& grid, const Loop& loop, Report& report);
};

/// The rules of all types, simplest first.
[[nodiscard]] std::span<const Rule> rules();

struct Query {
  Kind kind;
  int max_cells;
  Chosen<Type> types;
};

/// Reports the steps of all matching loops, shortest first.
void find_loops(const Grid& grid, const Query& query, Report& report);

/// Names the step, and explains why some cell of the roof must hold an extra candidate.
void explain_loop(Explanation& why, const Grid& grid, const Loop& loop, const char* type);

}  // namespace rectangles
