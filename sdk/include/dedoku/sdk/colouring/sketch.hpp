// A quick colouring of one digit that keeps no tree. Most colourings prove nothing, and this tells
// so before a Cluster is grown.
#pragma once

#include <dedoku/sdk/grid.hpp>
#include <utility>

namespace dedoku::sdk {

/// Whether some cluster of the digit has a colour that sees itself, or a home that sees both.
[[nodiscard]] inline bool some_colours_conflict(const Grid& grid, Digit digit) {
  const Cells homes = grid.homes(digit);
  const Houses conjugate = grid.conjugate_houses(digit);
  for (Houses unused = conjugate; unused;) {
    // The two colours take turns: `cells` and `seen` are of the one whose `newest` are followed.
    Cells newest = grid.homes(digit, unused.first()).first();
    Cells cells;
    Cells seen;
    Cells opposite_cells;
    Cells opposite_seen;
    while (newest) {
      Houses links;
      for (const Cell cell : newest) {
        seen |= peers(cell);
        links |= houses_of(cell);
      }
      cells |= newest;
      newest = (homes & cells_of(links & unused)) - cells - opposite_cells;
      unused -= links;
      std::swap(cells, opposite_cells);
      std::swap(seen, opposite_seen);
    }
    const Cells trapped = homes & seen & opposite_seen;
    if (trapped | (cells & seen) | (opposite_cells & opposite_seen)) return true;
  }
  return false;
}

}  // namespace dedoku::sdk
