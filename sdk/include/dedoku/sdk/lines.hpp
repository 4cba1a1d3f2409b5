// Parallel lines: rows or columns by their place, and the chutes that they form in threes.
#pragma once

#include <dedoku/sdk/geometry.hpp>

namespace dedoku::sdk {

inline constexpr std::array<HouseKind, 2> line_kinds{HouseKind::row, HouseKind::column};

/// Columns for rows, and rows for columns.
[[nodiscard]] constexpr HouseKind perpendicular(HouseKind line_kind) {
  return line_kind == HouseKind::row ? HouseKind::column : HouseKind::row;
}

/// The line of this kind that crosses each perpendicular line at the slot.
[[nodiscard]] constexpr House line_at(HouseKind kind, Slot slot) { return {kind, slot.index()}; }

[[nodiscard]] constexpr Houses lines_at(HouseKind kind, Slots slots) {
  return Houses::from_bits(slots.bits() << House(kind, 0).index());
}

/// The slots of a line, grouped by the box that they lie in.
inline constexpr std::array<Slots, 3> line_thirds{Slots::from_bits(0007), Slots::from_bits(0070),
                                                  Slots::from_bits(0700)};

/// Three parallel lines and the three boxes that they fill: a band of rows or a stack of columns.
struct Chute {
  Houses lines;
  Houses boxes;
  Cells cells;
};

inline constexpr std::array<Chute, 6> all_chutes = [] {
  std::array<Chute, 6> chutes;
  std::size_t count = 0;
  for (const HouseKind kind : line_kinds) {
    for (const Slots third : line_thirds) {
      const Houses lines = lines_at(kind, third);
      chutes[count++] = {lines, crossing(lines.first()) & all_boxes, cells_of(lines)};
    }
  }
  return chutes;
}();

}  // namespace dedoku::sdk
