// The shape of the board: which cells lie in which houses, and what sees what.
#pragma once

#include <dedoku/sdk/sets.hpp>

namespace dedoku::sdk {

inline constexpr Digits all_digits = Digits::all();
inline constexpr Cells all_cells = Cells::all();
inline constexpr Houses all_houses = Houses::all();
inline constexpr Houses all_rows = Houses::from_bits(0x1FFU);
inline constexpr Houses all_columns = Houses::from_bits(0x1FFU << 9);
inline constexpr Houses all_boxes = Houses::from_bits(0x1FFU << 18);
inline constexpr Houses all_lines = all_rows | all_columns;

namespace detail {

struct Geometry {
  Table<House, Cells> cells_of;
  Table<Cell, Cells> peers;
  Table<Cell, Houses> houses_of;
  Table<House, Houses> crossing;
  Table<House, Table<Slot, Cell>> cell_at;
};

inline constexpr Geometry geometry = [] {
  Geometry tables;
  for (const Cell cell : all_cells) {
    tables.houses_of[cell] = {cell.row(), cell.column(), cell.box()};
    for (const House house : tables.houses_of[cell]) {
      tables.cell_at[house][Slot::from_index(tables.cells_of[house].size())] = cell;
      tables.cells_of[house] |= cell;
      tables.crossing[house] |= tables.houses_of[cell] - house;
    }
  }
  for (const Cell cell : all_cells) {
    for (const House house : tables.houses_of[cell]) {
      tables.peers[cell] |= tables.cells_of[house] - cell;
    }
  }
  return tables;
}();

}  // namespace detail

[[nodiscard]] constexpr Cells cells_of(House house) { return detail::geometry.cells_of[house]; }

[[nodiscard]] constexpr Cells cells_of(Houses houses) {
  Cells cells;
  for (const House house : houses) cells |= cells_of(house);
  return cells;
}

[[nodiscard]] constexpr Cell cell_at(House house, Slot slot) {
  return detail::geometry.cell_at[house][slot];
}

[[nodiscard]] constexpr Cells cells_at(House house, Slots slots) {
  Cells cells;
  for (const Slot slot : slots) cells |= cell_at(house, slot);
  return cells;
}

/// The cell must lie in the house.
[[nodiscard]] constexpr Slot slot_of(Cell cell, House house) {
  const int row = cell.row().number();
  const int column = cell.column().number();
  if (house.is_box()) return Slot::from_index(row % 3 * 3 + column % 3);
  return Slot::from_index(house.kind() == HouseKind::row ? column : row);
}

/// The cell's row, column and box.
[[nodiscard]] constexpr Houses houses_of(Cell cell) { return detail::geometry.houses_of[cell]; }

/// The houses that hold any of the cells.
[[nodiscard]] constexpr Houses houses_meeting(Cells cells) {
  Houses houses;
  for (const Cell cell : cells) houses |= houses_of(cell);
  return houses;
}

/// The houses that hold all of the cells.
[[nodiscard]] constexpr Houses houses_holding(Cells cells) {
  Houses houses = all_houses;
  for (const Cell cell : cells) houses &= houses_of(cell);
  return houses;
}

/// The other houses that share a cell with this one.
[[nodiscard]] constexpr Houses crossing(House house) { return detail::geometry.crossing[house]; }

/// The 20 other cells that share a house with this one.
[[nodiscard]] constexpr Cells peers(Cell cell) { return detail::geometry.peers[cell]; }

[[nodiscard]] constexpr bool sees(Cell one, Cell other) { return peers(one).contains(other); }

/// The cells that see every one of these.
[[nodiscard]] constexpr Cells common_peers(Cells cells) {
  Cells common = all_cells;
  for (const Cell cell : cells) common &= peers(cell);
  return common;
}

/// The cells that see at least one of these.
[[nodiscard]] constexpr Cells any_peers(Cells cells) {
  Cells any;
  for (const Cell cell : cells) any |= peers(cell);
  return any;
}

/// The candidates that cannot hold together with this one.
[[nodiscard]] constexpr Candidates conflicts(Candidate candidate) {
  Candidates rivals(all_digits, candidate.cell());
  rivals[candidate.digit()] = peers(candidate.cell());
  return rivals;
}

/// Every candidate that a truth could hold, live or not.
[[nodiscard]] constexpr Candidates members(Truth truth) {
  return truth.is_cell() ? Candidates(all_digits, truth.cell())
                         : Candidates(truth.digit(), cells_of(truth.house()));
}

}  // namespace dedoku::sdk
