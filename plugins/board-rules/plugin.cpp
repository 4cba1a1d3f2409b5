// Rules of the whole board, which name no cells.
#include <algorithm>
#include <cstdlib>
#include <dedoku/sdk/rules.hpp>

using namespace dedoku::sdk;

namespace {

enum Direction : std::uint8_t { down, up, both };
constexpr std::array directions{"down", "up", "both"};
constexpr Field direction =
    word_field("direction", directions, "down runs from R1C1, up from R9C1; both if left out")
        .optional();

void define_diagonal(const Rule& rule, Definition& define) {
  const std::string_view chosen = rule.word("direction").value_or(directions[both]);
  for (const Direction way : {down, up}) {
    if (chosen != directions[way] && chosen != directions[both]) continue;
    CellList cells;
    for (int row = 0; row < 9; ++row) cells.emplace_back(row, way == down ? row : 8 - row);
    define.different(cells);
    const float left = way == down ? 0 : 9;
    define.draw({Figure::Kind::line, {{left, 0}, {9 - left, 9}}, 0.04F, Paint::blue});
  }
}

// With the rows and the columns, the four windows imply five more houses.
void define_windoku(const Rule& /*rule*/, Definition& define) {
  using Strip = std::array<int, 3>;
  constexpr Strip between{0, 4, 8};
  constexpr std::array<Strip, 3> strips{{{1, 2, 3}, {5, 6, 7}, between}};
  for (const Strip& rows : strips) {
    for (const Strip& columns : strips) {
      CellList cells;
      for (const int row : rows) {
        for (const int column : columns) cells.emplace_back(row, column);
      }
      define.different(cells);
      if (rows != between && columns != between) define.draw(squares_in(cells, Paint::grey));
    }
  }
  define.noun("window");
}

void define_disjoint_groups(const Rule& /*rule*/, Definition& define) {
  for (const Slot slot : Slots::all()) {
    CellList cells;
    for (const House box : all_boxes) cells.push_back(cell_at(box, slot));
    define.different(cells);
  }
  define.noun("disjoint group");
}

/// Visits each two cells that lie `near` apart in one direction and `far` in the other.
template <class Visit>
void for_each_pair_apart(int near, int far, const Visit& visit) {
  for (const Cell one : all_cells) {
    const int row = one.row().number();
    const int column = one.column().number();
    Cells others;
    for (const auto& [down, across] : {std::pair(near, far), std::pair(far, near)}) {
      if (row + down >= 9) continue;
      if (column - across >= 0) others |= Cell(row + down, column - across);
      if (column + across < 9) others |= Cell(row + down, column + across);
    }
    for (const Cell other : others.after(one)) visit(one, other);
  }
}

void define_anti_knight(const Rule& /*rule*/, Definition& define) {
  for_each_pair_apart(1, 2, [&](Cell one, Cell other) { define.different({one, other}); });
  define.noun("anti-knight rule");
}

void define_anti_king(const Rule& /*rule*/, Definition& define) {
  for_each_pair_apart(1, 1, [&](Cell one, Cell other) { define.different({one, other}); });
  define.noun("anti-king rule");
}

void define_non_consecutive(const Rule& /*rule*/, Definition& define) {
  for_each_pair_apart(0, 1, [&](Cell one, Cell other) {
    define.relation({one, other}, [](int a, int b) { return std::abs(a - b) != 1; });
  });
  define.noun("non-consecutive rule");
}

constexpr Field regions = word_field("regions", "for each of the 81 cells its region, from 1 to 9");

void define_jigsaw(const Rule& rule, Definition& define) {
  const std::string_view labels = *rule.word("regions");
  if (labels.size() != Cell::count) {
    throw BadRule(text("its regions have {} characters, not 81", static_cast<int>(labels.size())));
  }
  for (const Digit label : all_digits) {
    const auto size = static_cast<int>(std::ranges::count(labels, '0' + label.value()));
    if (size != 9) throw BadRule(text("region {} has {} cells, not 9", label, size));
  }
  Table<Cell, std::uint8_t> box_of;
  for (const Cell cell : all_cells) box_of[cell] = labels[cell.index()] - '1';
  define.boxes(box_of);
}

bool hangs_together(Cells cells) {
  Cells reached = cells.first();
  for (Cells fresh = reached; fresh;) {
    const Cells more = (neighbours_of(fresh.pop()) & cells) - reached;
    reached |= more;
    fresh |= more;
  }
  return reached == cells;
}

// Two regions may trade cells of the same digit, and the solution still holds.
void lay_out_jigsaw(Layout& layout) {
  std::array<Cells, 9> areas;
  for (const House box : all_boxes) areas[box.number()] = cells_of(box);
  for (int tries = 0; tries < 4000; ++tries) {
    Cells& one = areas[layout.below(9)];
    Cells& other = areas[layout.below(9)];
    const Digit digit = layout.pick(all_digits);
    Cells traded;
    for (const Cell cell : one ^ other) {
      if (layout.digit(cell) == digit) traded |= cell;
    }
    if (!hangs_together(one ^ traded) || !hangs_together(other ^ traded)) continue;
    one ^= traded;
    other ^= traded;
  }
  std::string labels(Cell::count, '1');
  for (std::size_t area = 0; area < areas.size(); ++area) {
    for (const Cell cell : areas[area]) labels[cell.index()] = static_cast<char>('1' + area);
  }
  layout.add(labels, {});
}

constexpr RuleKind diagonal = rule_kind<define_diagonal, direction>(
    {.id = "diagonal",
     .name = "Diagonal",
     .summary = "Digits do not repeat on a marked diagonal."});
constexpr RuleKind windoku = rule_kind<define_windoku>(
    {.id = "windoku", .name = "Windoku", .summary = "Digits do not repeat in a shaded window."});
constexpr RuleKind disjoint_groups = rule_kind<define_disjoint_groups>(
    {.id = "disjoint-groups",
     .name = "Disjoint Groups",
     .summary = "Cells in the same place of their 3×3 boxes hold different digits."});
constexpr RuleKind anti_knight = rule_kind<define_anti_knight>(
    {.id = "anti-knight",
     .name = "Anti-Knight",
     .summary = "Cells a knight's move apart hold different digits."});
constexpr RuleKind anti_king =
    rule_kind<define_anti_king>({.id = "anti-king",
                                 .name = "Anti-King",
                                 .summary = "Cells that touch at a corner hold different digits."});
constexpr RuleKind non_consecutive = rule_kind<define_non_consecutive>(
    {.id = "non-consecutive",
     .name = "Non-Consecutive",
     .summary = "Cells that share an edge do not hold consecutive digits."});
constexpr RuleKind jigsaw =
    rule_kind<define_jigsaw, regions>({.id = "jigsaw",
                                       .name = "Jigsaw",
                                       .summary = "The outlined regions replace the 3×3 boxes.",
                                       .replaces_boxes = true,
                                       .lay_out = layouts<lay_out_jigsaw>});

}  // namespace

DEDOKU_PLUGIN("board-rules", DEDOKU_VERSION, diagonal, windoku, disjoint_groups, anti_knight,
              anti_king, non_consecutive, jigsaw)
