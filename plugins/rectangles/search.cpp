// The one search for deadly loops. It lays out an arrangement of the two digits that is still
// possible, cell by cell: a house with one cell of the loop needs a second, with the other digit.
#include <algorithm>

#include "loop.hpp"

namespace rectangles {
namespace {

/// What the search knows of one digit of the pair.
struct Side {
  Cells homes;    ///< Where the loop may have it.
  Houses houses;  ///< Where the loop has it so far.
};

struct Partial {
  Side one;
  Side other;
  Cells cells;

  /// The same, with the sides exchanged.
  [[nodiscard]] Partial turned() const { return {other, one, cells}; }

  /// With the digit of side `one` in the cell.
  [[nodiscard]] Partial with(Cell cell) const {
    return {{one.homes - peers(cell) - cell, one.houses | houses_of(cell)},
            {other.homes - cell, other.houses},
            cells | cell};
  }
};

/// Finds the loops of one size.
class LoopSearch {
 public:
  LoopSearch(const Grid& grid, const Query& query, int size, Report& report)
      : grid_(grid), query_(query), report_(report), size_(size) {
    for (const Rule& rule : rules()) {
      if (!query.types.contains(rule.type)) continue;
      shape_.most_roof_cells = std::max(shape_.most_roof_cells, rule.shape.most_roof_cells);
      shape_.floor_neighbours = std::min(shape_.floor_neighbours, rule.shape.floor_neighbours);
    }
  }

  void run() {
    const Cells bivalue = grid_.bivalue_cells();
    const Cells entered =
        query_.kind == Kind::avoidable ? all_cells - grid_.unsolved() - grid_.givens() : Cells();
    const Cells lone = query_.kind == Kind::unique ? Cells() : grid_.cells_with_count<1>();
    Table<Digit, Cells> homes;
    Table<Digit, Cells> settled;
    for (const Digit digit : all_digits) {
      homes[digit] = grid_.homes(digit) | (grid_.solved_with(digit) & entered);
      settled[digit] = homes[digit] & (entered | lone);
    }
    for (const auto [a, b] : pairs(all_digits)) {
      const Cells with_both = homes[a] & homes[b];
      floor_ = (with_both & bivalue) | settled[a] | settled[b];
      if (floor_.size() + shape_.most_roof_cells < size_) continue;
      pair_ = {a, b};
      const bool is_whole = query_.kind == Kind::unique;
      search_pair(is_whole ? with_both : homes[a], is_whole ? with_both : homes[b]);
      if (!report_.more()) return;
    }
  }

 private:
  /// Grows each loop from the first floor cell that could anchor it.
  void search_pair(Cells homes, Cells other_homes) {
    Partial start{{homes, {}}, {other_homes, {}}, {}};
    for (const Cell anchor : floor_) {
      const Cells partners = homes.contains(anchor) ? other_homes : Cells();
      const Cells turned_partners = other_homes.contains(anchor) ? homes : Cells();
      const Cells neighbours = (partners | turned_partners) & floor_ & peers(anchor);
      if (neighbours.size() < shape_.floor_neighbours) continue;
      if (partners) extend(start.with(anchor));
      // A unique loop can be laid out both ways round, and one is enough.
      if (turned_partners && query_.kind != Kind::unique) extend(start.turned().with(anchor));
      start.one.homes -= anchor;
      start.other.homes -= anchor;
    }
  }

  void extend(Partial loop) {
    const Houses open = loop.one.houses ^ loop.other.houses;
    if (open.empty()) {
      if (loop.cells.size() == size_) offer(loop.cells);
      return;
    }
    // A box leaves the fewest choices.
    const House house = (open.meets(all_boxes) ? open & all_boxes : open).first();
    if (loop.one.houses.contains(house)) loop = loop.turned();
    if ((loop.one.houses & all_rows).size() == size_ / 2) return;

    Cells choices = loop.one.homes & cells_of(house);
    if ((loop.cells - floor_).size() == shape_.most_roof_cells) choices &= floor_;
    for (const Cell cell : choices) {
      if (!report_.more()) return;
      if (fits(loop.one.houses | loop.other.houses | houses_of(cell))) extend(loop.with(cell));
    }
  }

  /// Whether a loop of this size can visit all these houses.
  [[nodiscard]] bool fits(Houses houses) const {
    return std::max({(houses & all_rows).size(), (houses & all_columns).size(),
                     (houses & all_boxes).size()}) <= size_ / 2;
  }

  [[nodiscard]] Kind kind_of(Cells cells) const {
    if (!cells.within(grid_.unsolved())) return Kind::avoidable;
    const auto [a, b] = both(pair_);
    return cells.within(grid_.homes(a) & grid_.homes(b)) ? Kind::unique : Kind::missing;
  }

  void offer(Cells cells) {
    if (kind_of(cells) != query_.kind) return;
    for (const Cell cell : cells) {
      if (!pair_.within(grid_.premise(cell))) return;
    }
    const Loop loop{query_.kind, pair_, cells, cells - floor_};
    for (const Rule& rule : rules()) {
      if (query_.types.contains(rule.type) && !rule.apply(grid_, loop, report_)) return;
    }
  }

  const Grid& grid_;
  const Query& query_;
  Report& report_;
  int size_;
  Shape shape_{.most_roof_cells = 0, .floor_neighbours = rectangle_cells};
  Digits pair_;
  Cells floor_;  ///< The cells that can hold nothing but the pair.
};

}  // namespace

void find_loops(const Grid& grid, const Query& query, Report& report) {
  for (int size = rectangle_cells; size <= query.max_cells; size += 2) {
    if (size > rectangle_cells && !report.poll()) return;
    LoopSearch(grid, query, size, report).run();
  }
}

}  // namespace rectangles
