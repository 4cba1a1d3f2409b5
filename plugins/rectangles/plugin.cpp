// The techniques are presets of the one search.
#include "loop.hpp"

namespace rectangles {
namespace {

template <Kind OfKind, Type OfType>
void find_rectangles(const Grid& grid, Report& report) {
  find_loops(grid, {.kind = OfKind, .max_cells = rectangle_cells, .types = {OfType}}, report);
}

constexpr Technique unique_rectangle_1 = technique<find_rectangles<Kind::unique, Type::one>>({
    .id = "unique-rectangle-1",
    .name = "Unique Rectangle Type 1",
    .summary = "Three corners of a rectangle hold the same pair, so the fourth must avoid it.",
    .difficulty = 4.5,
    .assumes_unique = true,
});

constexpr Technique unique_rectangle_2 = technique<find_rectangles<Kind::unique, Type::two>>({
    .id = "unique-rectangle-2",
    .name = "Unique Rectangle Type 2",
    .summary = "Two corners of a rectangle of pairs share one extra digit, and one must hold it.",
    .difficulty = 4.5,
    .assumes_unique = true,
});

constexpr Technique avoidable_rectangle_1 = technique<find_rectangles<Kind::avoidable, Type::one>>({
    .id = "avoidable-rectangle-1",
    .name = "Avoidable Rectangle Type 1",
    .summary = "The last corner must not complete a rectangle whose two digits could be swapped.",
    .difficulty = 4.5,
});

}  // namespace
}  // namespace rectangles

DEDOKU_PLUGIN("rectangles", DEDOKU_VERSION, rectangles::unique_rectangle_1,
              rectangles::unique_rectangle_2, rectangles::avoidable_rectangle_1)
