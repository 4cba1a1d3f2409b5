// The one search for deadly loops. It lays out an arrangement of the two digits that is still
// possible, cell by cell: a house with one cell of the loop needs a second, with the other digit.
#include <algorithm>

#include "loop.hpp"

namespace rectangles {
namespace {

constexpr int cells_between_polls = 1 << 14;
/// How many cells one search may lay. Only a nearly empty grid comes close.
constexpr int most_cells_laid = 1 << 20;

/// What the search knows of one digit of the pair.
struct Side {
  Cells homes;    ///< Where the loop may have it.
  Cells cells;    ///< Where the loop has it so far.
  Houses houses;  ///< The houses of those cells.
};

/// The extra candidates so far.
struct Roof {
  int cells = 0;
  Digits extras;
};

/// Finds the loops of one kind and size.
class LoopSearch {
 public:
  LoopSearch(const Grid& grid, Kind kind, int size, Shape shape, Report& report,
             std::vector<Loop>& loops)
      : grid_(grid), report_(report), loops_(loops), kind_(kind), size_(size), shape_(shape) {}

  void run() {
    const Cells bivalue = grid_.bivalue_cells();
    const Cells entered =
        kind_ == Kind::avoidable ? all_cells - grid_.unsolved() - grid_.givens() : Cells();
    const Cells lone = kind_ == Kind::unique ? Cells() : grid_.cells_with_count<1>();
    Table<Digit, Cells> homes;
    Table<Digit, Cells> twin_homes;  // Where the swap may bring the digit.
    for (const Digit digit : all_digits) {
      homes[digit] = grid_.homes(digit) | (grid_.solved_with(digit) & entered);
      twin_homes[digit] = kind_ == Kind::unique
                              ? homes[digit]
                              : all_cells - any_peers(grid_.solved_with(digit) - entered);
    }
    const int least_floor = size_ - std::max(shape_.most_roof_cells, shape_.most_alike_cells);
    for (const auto [a, b] : pairs(all_digits)) {
      const Cells for_a = homes[a] & twin_homes[b];
      const Cells for_b = homes[b] & twin_homes[a];
      floor_ = (for_a & for_b & bivalue) | ((for_a | for_b) & (entered | lone));
      if (floor_.size() < least_floor || 2 * std::min(for_a.size(), for_b.size()) < size_) continue;
      pair_ = {a, b};
      search_pair(for_a, for_b);
    }
  }

 private:
  /// Cells of which every wanted loop has one.
  [[nodiscard]] Cells anchors(Cells homes, Cells other_homes) const {
    if (kind_ == Kind::avoidable) return floor_ - grid_.unsolved();
    // No cell sees all of a loop, so a roof of alike cells is of use only above a floor.
    if (shape_.most_roof_cells < size_) return floor_;
    return kind_ == Kind::missing ? homes ^ other_homes : homes;
  }

  /// Grows each loop from its first anchor.
  void search_pair(Cells homes, Cells other_homes) {
    Side first{homes, {}, {}};
    Side second{other_homes, {}, {}};
    for (const Cell anchor : anchors(homes, other_homes)) {
      if (first.homes.contains(anchor)) lay(anchor, first, second, {});
      // A unique loop can be laid out both ways round, and one is enough.
      if (second.homes.contains(anchor) && kind_ != Kind::unique) lay(anchor, second, first, {});
      first.homes -= anchor;
      second.homes -= anchor;
    }
  }

  /// Puts the digit of side `one` in the cell, and goes on from there.
  void lay(Cell cell, Side one, Side other, Roof roof) {
    if (!floor_.contains(cell)) {
      roof = {roof.cells + 1, roof.extras | (grid_.digits(cell) - pair_)};
      if (!admits(roof)) return;
    }
    one = {one.homes - peers(cell) - cell, one.cells | cell, one.houses | houses_of(cell)};
    other.homes -= cell;
    if (!may_go_on()) return;

    const Houses lacking_one = other.houses - one.houses;
    const Houses lacking_other = one.houses - other.houses;
    const Houses open = lacking_one | lacking_other;
    if (open.empty()) {
      if (2 * one.cells.size() == size_ && roof.cells > 0) keep(one.cells, other.cells);
      return;
    }
    // A box leaves the fewest choices.
    const House house = (open.meets(all_boxes) ? open & all_boxes : open).first();
    if (lacking_one.contains(house)) {
      fill(house, one, other, roof);
    } else {
      fill(house, other, one, roof);
    }
  }

  /// Tries each home in the house for the digit of side `needed`.
  void fill(House house, const Side& needed, const Side& present, Roof roof) {
    Cells choices = needed.homes & cells_of(house);
    if (!admits({roof.cells + 1, roof.extras})) choices &= floor_;
    for (const Cell cell : choices) {
      if (fits(needed.houses | present.houses | houses_of(cell))) lay(cell, needed, present, roof);
    }
  }

  [[nodiscard]] bool admits(Roof roof) const {
    return roof.cells <= shape_.most_roof_cells ||
           (roof.cells <= shape_.most_alike_cells && roof.extras.size() <= 1);
  }

  /// Whether a loop of this size can visit all these houses.
  [[nodiscard]] bool fits(Houses houses) const {
    return std::max({(houses & all_rows).size(), (houses & all_columns).size(),
                     (houses & all_boxes).size()}) <= size_ / 2;
  }

  [[nodiscard]] bool may_go_on() {
    if (++cells_laid_ % cells_between_polls == 0 && !report_.poll()) cells_laid_ = most_cells_laid;
    return cells_laid_ < most_cells_laid;
  }

  [[nodiscard]] Kind kind_of(Cells cells) const {
    if (!cells.within(grid_.unsolved())) return Kind::avoidable;
    const auto [a, b] = both(pair_);
    return cells.within(grid_.homes(a) & grid_.homes(b)) ? Kind::unique : Kind::missing;
  }

  void keep(Cells one, Cells other) {
    const Cells cells = one | other;
    if (kind_of(cells) != kind_) return;
    for (const Cell cell : cells) {
      if (!pair_.within(grid_.premise(cell))) return;
    }
    const Cells first_homes = grid_.homes(pair_.first()) | grid_.solved_with(pair_.first());
    const Digit second = both(pair_).second;
    const bool one_is_first =
        one.within(first_homes) && other.within(grid_.homes(second) | grid_.solved_with(second));
    loops_.push_back({kind_, pair_, cells, cells - floor_, one_is_first ? one : other});
  }

  const Grid& grid_;
  Report& report_;
  std::vector<Loop>& loops_;
  Kind kind_;
  int size_;
  Shape shape_;
  int cells_laid_ = 0;
  Digits pair_;
  Cells floor_;  ///< The cells that can hold nothing but the pair.
};

}  // namespace

void collect_loops(const Grid& grid, Kind kind, int size, Shape shape, Report& report,
                   std::vector<Loop>& loops) {
  LoopSearch(grid, kind, size, shape, report, loops).run();
}

}  // namespace rectangles
