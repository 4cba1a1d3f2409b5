// A position that can be changed. The host plays on one, and a technique may copy its grid into one
// to follow an assumption.
#pragma once

#include <dedoku/abi.h>

#include <dedoku/sdk/grid.hpp>

namespace dedoku::sdk {

namespace detail {

/// What a placement in one cell does to the grid's arrays, as masks that apply a vector at a time.
struct PlacementMasks {
  alignas(16) std::array<std::uint16_t, 88> peer{};        // all ones in the lanes of its peers
  alignas(16) std::array<std::uint16_t, 32> kept_homes{};  // by house: the slots that do not see it
  std::array<std::uint8_t, 3> houses{};
  std::array<std::uint16_t, 3> other_slots{};  // in those houses
};

inline constexpr Table<Cell, PlacementMasks> placement_masks = [] {
  Table<Cell, PlacementMasks> table;
  for (const Cell cell : all_cells) {
    PlacementMasks& masks = table[cell];
    for (std::uint16_t& slots : masks.kept_homes) slots = 0x1FF;
    for (const Cell seen : peers(cell) | cell) {
      masks.peer[seen.index()] = 0xFFFF;
      for (const House house : houses_of(seen)) {
        masks.kept_homes[house.index()] &= ~(1U << slot_of(seen, house).index());
      }
    }
    for (const House house : houses_of(cell)) {
      masks.houses[house.index() / 9] = static_cast<std::uint8_t>(house.index());
      masks.other_slots[house.index() / 9] = 0x1FF & ~(1U << slot_of(cell, house).index());
    }
  }
  return table;
}();

inline constexpr dedoku_grid open_grid = [] {
  dedoku_grid grid{};
  grid.size = sizeof(dedoku_grid);
  grid.unsolved = {{all_cells.low_bits(), all_cells.high_bits()}};
  for (int digit = 0; digit < Digit::count; ++digit) {
    grid.candidate_cells[digit] = grid.unsolved;
    for (int house = 0; house < House::count; ++house) grid.homes[digit][house] = 0x1FF;
  }
  for (int cell = 0; cell < Cell::count; ++cell) grid.candidates[cell] = grid.premise[cell] = 0x1FF;
  return grid;
}();

}  // namespace detail

class Board {
 public:
  /// An empty board: every candidate is live.
  Board() = default;
  explicit Board(const Grid& grid) : raw_(grid.raw()) { raw_.size = sizeof(dedoku_grid); }

  /// A view that follows this board as it changes.
  [[nodiscard]] Grid grid() const { return Grid(raw_); }

  /// Solves an unsolved cell, and clears the digit from its peers.
  void place(Digit digit, Cell cell) {
    const detail::PlacementMasks& masks = detail::placement_masks[cell];
    for (const Digit other : grid().digits(cell) - digit) drop_home(other, cell);
    const auto bit = static_cast<std::uint16_t>(Digits(digit).bits());
    raw_.candidates[cell.index()] = 0;
    for (std::size_t lane = 0; lane < masks.peer.size(); ++lane) {
      raw_.candidates[lane] &= ~(masks.peer[lane] & bit);
    }
    for (std::size_t lane = 0; lane < masks.kept_homes.size(); ++lane) {
      raw_.homes[digit.index()][lane] &= masks.kept_homes[lane];
    }
    subtract(raw_.candidate_cells[digit.index()], peers(cell) | cell);
    subtract(raw_.unsolved, cell);
    add(raw_.solved_cells[digit.index()], cell);
    raw_.values[cell.index()] = static_cast<std::uint8_t>(digit.value());
  }

  /// Places a clue of the puzzle.
  void give(Digit digit, Cell cell) {
    place(digit, cell);
    mark_given(cell);
  }
  /// Makes a solved cell a clue.
  void mark_given(Cell cell) {
    add(raw_.givens, cell);
    raw_.premise[cell.index()] = static_cast<std::uint16_t>(Digits(grid().value(cell)).bits());
  }

  void eliminate(Digit digit, Cell cell) {
    raw_.candidates[cell.index()] &= ~Digits(digit).bits();
    drop_home(digit, cell);
  }
  void eliminate(const Candidates& candidates) {
    for (const Digit digit : all_digits) {
      for (const Cell cell : candidates[digit] & grid().homes(digit)) eliminate(digit, cell);
    }
  }

  /// Records that these candidates went by something other than deduction.
  void narrow_premise(const Candidates& forbidden) {
    for (const Digit digit : all_digits) {
      for (const Cell cell : forbidden[digit]) raw_.premise[cell.index()] &= ~Digits(digit).bits();
    }
  }

  /// The live candidates together with the digits of the solved cells.
  [[nodiscard]] Candidates possible() const {
    Candidates all = grid().candidates();
    for (const Digit digit : all_digits) all[digit] |= grid().solved_with(digit);
    return all;
  }
  /// The unsolved cells that have no candidate left.
  [[nodiscard]] Cells emptied_cells() const {
    return grid().unsolved() - grid().candidates().cells();
  }

 private:
  static void add(dedoku_cells& target, Cells cells) {
    target.bits[0] |= cells.low_bits();
    target.bits[1] |= cells.high_bits();
  }
  static void subtract(dedoku_cells& target, Cells cells) {
    target.bits[0] &= ~cells.low_bits();
    target.bits[1] &= ~cells.high_bits();
  }

  void drop_home(Digit digit, Cell cell) {
    const detail::PlacementMasks& masks = detail::placement_masks[cell];
    subtract(raw_.candidate_cells[digit.index()], cell);
    for (std::size_t kind = 0; kind < masks.houses.size(); ++kind) {
      raw_.homes[digit.index()][masks.houses[kind]] &= masks.other_slots[kind];
    }
  }

  alignas(16) dedoku_grid raw_ = detail::open_grid;
};

}  // namespace dedoku::sdk
