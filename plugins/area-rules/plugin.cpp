// Rules about an area of cells.
#include <dedoku/sdk/rules.hpp>

using namespace dedoku::sdk;

namespace {

/// Tells the areas of one kind apart, by their place among the puzzle's rules.
Paint paint_of(const Rule& rule, const Definition& define) {
  constexpr std::array paints{Paint::teal, Paint::yellow, Paint::pink,  Paint::green,
                              Paint::blue, Paint::orange, Paint::purple};
  std::size_t earlier = 0;
  for (const Rule other : define.all_rules()) {
    if (other == rule) break;
    if (other.id() == "extra-region" || other.id() == "clone") ++earlier;
  }
  return paints[earlier % paints.size()];
}

void define_extra_region(const Rule& rule, Definition& define) {
  define.different(rule.cells());
  define.draw(squares_in(rule.cells(), paint_of(rule, define)));
}

constexpr Field sum = number_field("sum", 0, 999, "without it, the digits only differ").optional();

void define_killer(const Rule& rule, Definition& define) {
  const std::optional<int> total = rule.number("sum");
  const CellList cells = rule.cells();
  define.different(cells);
  if (total) define.sum(cells, *total);
  define.noun("{}cage", total ? text("{} ", *total) : "");
  define.draw(cage_around(cells, total ? text("{}", *total) : ""));
}

void define_clone(const Rule& rule, Definition& define) {
  const CellList cells = rule.cells();
  if (cells.size() % 2 != 0)
    throw BadRule("it needs an even number of cells: an area, then its copy");
  const std::size_t half = cells.size() / 2;
  for (std::size_t place = 0; place < half; ++place) {
    define.relation({cells[place], cells[half + place]}, [](int a, int b) { return a == b; });
  }
  define.draw(squares_in(cells, paint_of(rule, define), 0.86F));
}

/// Grows an area of different digits from a cell, as far as the free cells allow.
CellList grow_area(Cell first, int size, Cells free, Layout& layout) {
  Cells area;
  Cells border;
  for (Cell next = first;; next = layout.pick(border & free)) {
    area |= next;
    border |= neighbours_of(next);
    for (const Cell cell : free) {
      if (layout.digit(cell) == layout.digit(next)) free -= cell;
    }
    if (area.size() == size || !border.meets(free)) return list_of(area);
  }
}

void lay_out_regions(Layout& layout) {
  Cells free = all_cells;
  for (const Cell first : layout.shuffled(all_cells)) {
    if (!free.contains(first) || free.size() <= Cell::count - 3 * 9) continue;
    const CellList area = grow_area(first, 9, free, layout);
    if (area.size() == 9 && houses_holding(set_of(area)).empty() && layout.add(area)) {
      free -= set_of(area);
    }
  }
}

// Each cage starts from the first cell left, which leaves few cells alone.
void lay_out_cages(Layout& layout) {
  for (Cells free = all_cells; free;) {
    const CellList cage = grow_area(free.first(), 2 + layout.below(3), free, layout);
    layout.add(text("{}", layout.sum_of(cage)), cage);
    free -= set_of(cage);
  }
}

// An area of two or more cells that stands again elsewhere, moved but not turned.
void lay_out_clones(Layout& layout) {
  Cells free = all_cells;
  for (int tries = 0; tries < 3000 && free.size() > 60; ++tries) {
    const CellList area = grow_area(layout.pick(free), tries < 2500 ? 3 : 2, free, layout);
    const int down = layout.below(9);
    const int right = layout.below(17) - 8;
    CellList both = area;
    for (const Cell cell : area) {
      const int row = cell.row().number() + down;
      const int column = cell.column().number() + right;
      if (row > 8 || column < 0 || column > 8 || layout.digit({row, column}) != layout.digit(cell))
        break;
      both.emplace_back(row, column);
    }
    const auto distinct = static_cast<std::size_t>((set_of(both) & free).size());
    if (area.size() > 1 && distinct == 2 * area.size() && layout.add(both)) free -= set_of(both);
  }
}

constexpr RuleKind extra_region =
    rule_kind<define_extra_region>({.id = "extra-region",
                                    .name = "Extra Region",
                                    .summary = "Digits do not repeat in a shaded region.",
                                    .min_cells = 2,
                                    .max_cells = 81,
                                    .lay_out = layouts<lay_out_regions>});
constexpr RuleKind killer = rule_kind<define_killer, sum>(
    {.id = "killer",
     .name = "Killer Cage",
     .summary = "Digits in a cage do not repeat, and add up to the number in its corner.",
     .min_cells = 1,
     .max_cells = 81,
     .lay_out = layouts<lay_out_cages>});
constexpr RuleKind clone_kind = rule_kind<define_clone>(
    {.id = "clone",
     .name = "Clone",
     .summary = "Two areas of squares of one colour hold the same digits in the same places.",
     .min_cells = 2,
     .max_cells = 160,
     .repeats_cells = true,
     .lay_out = layouts<lay_out_clones>});

}  // namespace

DEDOKU_PLUGIN("area-rules", DEDOKU_VERSION, extra_region, killer, clone_kind)
