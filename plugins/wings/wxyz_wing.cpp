// WXYZ-Wing: four cells have four digits between them. Three are restricted: the cells that have
// such a digit all see each other, so it fills one of them at most. The fourth digit, z, must then
// fill a cell, and a cell that sees every z of the wing cannot hold z. Each restricted digit is in
// two cells or more, for otherwise three of the cells would do.
#include "wings.hpp"

namespace wings {
namespace {

constexpr int wing_size = 4;

struct Wing {
  Digit z;
  Cells cells;
  Digits digits;
  Digits shared;  // by two cells or more
  Cells victims;
  bool is_bent = false;  // two cells with z do not see each other
};

void report_wxyz_wing(const Grid& grid, const Wing& wing, Report& report) {
  report.eliminate(wing.z, wing.victims, [&](Explanation& why) {
    const Cells holders = wing.cells & grid.homes(wing.z);
    const Digits restricted = wing.digits - wing.z;
    why.say("The four cells {} have only {}.", wing.cells, braced(wing.digits));
    why.say("Each of {} fills one at most, for the cells that have it see each other.", restricted);
    why.say("So {} is {}, and no cell that sees them all can be.", either(holders), wing.z);
    why.mark("restricted", grid.candidates(restricted, wing.cells));
    why.mark("one is true", {wing.z, holders});
    why.rests_on(wing.cells);
  });
}

/// Adds cells of the pool to the wing in every way, those with z first.
template <int Missing>
void grow_wing(const Grid& grid, const Wing& wing, Cells pool, Report& report) {
  const Cells holders = grid.homes(wing.z);
  while (report.more() && (pool.meets(holders) || (pool && wing.is_bent))) {
    const Cell cell = (pool.meets(holders) ? pool & holders : pool).first();
    pool -= cell;
    Wing grown = wing;
    grown.cells |= cell;
    grown.shared |= wing.digits & grid.digits(cell);
    grown.digits |= grid.digits(cell);
    if (holders.contains(cell)) {
      grown.victims &= peers(cell);
      grown.is_bent = wing.is_bent || !wing.cells.within(peers(cell));
    }
    if (grown.digits.size() > wing_size || grown.victims.empty()) continue;
    if constexpr (Missing > 1) {
      Cells fitting = pool;
      for (const Digit digit : grid.digits(cell) - wing.z) {
        fitting -= grid.homes(digit) - peers(cell);
      }
      if (grown.digits.size() == wing_size) {
        for (const Digit digit : all_digits - grown.digits) fitting -= grid.homes(digit);
      }
      grow_wing<Missing - 1>(grid, grown, fitting, report);
    } else if (grown.is_bent && grown.shared.size() == wing_size) {
      report_wxyz_wing(grid, grown, report);
    }
  }
}

void find_wxyz_wing(const Grid& grid, Report& report) {
  const Cells pool = grid.bivalue_cells() | grid.cells_with_count<3>() | grid.cells_with_count<4>();
  for (const Digit z : all_digits) {
    grow_wing<wing_size>(grid, {z, {}, {}, {}, grid.homes(z)}, pool, report);
  }
}

}  // namespace

constexpr Technique wxyz_wing = technique<find_wxyz_wing>({
    .id = "wxyz-wing",
    .name = "WXYZ-Wing",
    .summary = "Four cells with four digits must hold the only one that could fill two of them.",
    .difficulty = 4.7,
});

}  // namespace wings
