// WXYZ-Wing: four cells have four digits between them. Three are restricted: the cells that have
// such a digit all see each other, so it fills one of them at most. The fourth digit, z, must then
// fill a cell, and a cell that sees every z of the wing cannot hold z. Each restricted digit is in
// two cells or more, for otherwise three of the cells would do.
#include <algorithm>
#include <dedoku/sdk/changes.hpp>
#include <dedoku/sdk/digit_sets.hpp>
#include <dedoku/sdk/screens/quick_tests.hpp>
#include <functional>
#include <vector>

#include "wings.hpp"

namespace wings {
namespace {

constexpr int wing_size = 4;

/// A wing, or the part of one that has been chosen so far.
struct Wing {
  Digit z;
  Cells cells;
  Digits digits;
  Digits shared;  // by two cells or more
  Cells victims;
  bool is_bent = false;  // two cells with z do not see each other
};

/// In Eureka if the wing is a cell and an almost locked set, and else as its digits and cells.
std::string short_form(const Grid& grid, const Wing& wing) {
  for (const Cell tip : wing.cells & grid.homes(wing.z) & grid.bivalue_cells()) {
    const Cells rest = wing.cells - tip;
    if (grid.houses_holding(rest).empty()) continue;
    const Digits x = grid.digits(tip) - wing.z;
    return text("{} - {}", forum::set_link(wing.z, x, {}, tip, grid),
                forum::set_link(x, wing.z, wing.digits, rest, grid));
  }
  return forum::candidates(wing.digits, wing.cells, grid);
}

void report_wxyz_wing(const Grid& grid, const Wing& wing, Report& report) {
  report.eliminate(wing.z, wing.victims, [&](Explanation& why) {
    const Cells holders = wing.cells & grid.homes(wing.z);
    const Digits restricted = wing.digits - wing.z;
    why.say("The four cells {} have only {}.", wing.cells, braced(wing.digits));
    why.say("Each of {} can fill only one of them, since its places there see each other.",
            restricted);
    name_rules_within(why, wing.cells);
    conclude_one_holds(why, wing.z, holders);
    if (why.wants_notation()) why.notation("{}", short_form(grid, wing));
    why.mark("restricted", grid.candidates(restricted, wing.cells));
    why.mark("one is true", {wing.z, holders});
    why.rests_on(wing.cells);
  });
}

/// Finds the wings of one position.
struct WingSearch {
  const Grid& grid;
  CellsByDigits cells{grid};
  std::vector<Wing> wings;

  [[nodiscard]] Wing with_cell(Wing wing, Cell cell) const {
    const Cells unseen = only_if(grid.has({wing.z, cell}), all_cells - grid.peers(cell));
    wing.shared |= wing.digits & grid.digits(cell);
    wing.digits |= grid.digits(cell);
    wing.victims -= unseen;
    wing.is_bent |= unseen.meets(wing.cells & grid.homes(wing.z));
    wing.cells |= cell;
    return wing;
  }

  /// The cells that cannot join a wing that has taken this cell: they would share a restricted
  /// digit with it unseen, or bring a fifth digit.
  [[nodiscard]] Cells shut_out_by(const Wing& wing, Cell cell) const {
    const Digits fifth = only_if(wing.digits.size() == wing_size, all_digits - wing.digits);
    return (cells.with_any_of(grid.digits(cell) - wing.z) - grid.peers(cell)) |
           cells.with_any_of(fifth);
  }

  /// Collects each wing that has this part, its next cell among the `choices`, and its other
  /// missing cells in the pool.
  void extend(const Wing& part, int missing, Cells pool, Cells choices) {
    for (const Cell cell : choices) {
      pool -= cell;
      const Wing wing = with_cell(part, cell);
      const Cells rest = pool - shut_out_by(wing, cell);
      // Only the cells with z can bend the wing.
      const Cells holders = rest & grid.homes(wing.z);
      const bool fits = wing.digits.size() <= wing_size;
      if (!all_hold(fits, !wing.victims.empty(), rest.size() >= missing - 1,
                    wing.is_bent || !holders.empty())) {
        continue;
      }
      if (missing == 1) {
        if (wing.is_bent && wing.shared.size() == wing_size) wings.push_back(wing);
        continue;
      }
      // A restricted digit needs a second cell, and has few to choose from.
      const Digits lone = wing.digits - wing.shared - wing.z;
      const Cells others = wing.is_bent ? rest : holders;
      extend(wing, missing - 1, rest, lone ? rest & grid.homes(lone.first()) : others);
    }
  }
};

/// Orders the wings of one z by their cells, those with z first, however they were found.
bool comes_before(const Grid& grid, const Wing& one, const Wing& other) {
  const Cells differing = one.cells ^ other.cells;
  const Cells holders = differing & grid.homes(one.z);
  return differing && one.cells.contains((holders ? holders : differing).first());
}

void find_wxyz_wing(const Grid& grid, Scratch& scratch, Report& report) {
  const Cells small = grid.bivalue_cells() | grid.cells_with_count<3>();
  const Cells full = grid.cells_with_count<wing_size>();
  WingSearch search{grid};
  with_changed_cells(grid, scratch, report, [&](Cells changed) {
    for (const Digit z : all_digits) {
      const Wing empty{.z = z, .victims = grid.homes(z)};
      const Cells pool = small | (full & grid.homes(z));
      const Cells changed_holders = pool & changed & grid.homes(z);
      search.wings.clear();
      search.extend(empty, wing_size, pool, changed_holders);
      search.extend(empty, wing_size, pool - changed_holders, (pool & changed) - changed_holders);
      std::ranges::sort(search.wings, std::bind_front(comes_before, grid));
      for (const Wing& wing : search.wings) report_wxyz_wing(grid, wing, report);
      if (!report.more()) return;
    }
  });
}

}  // namespace

constexpr Technique wxyz_wing = technique<find_wxyz_wing>({
    .id = "wxyz-wing",
    .name = "WXYZ-Wing",
    .summary = "Four cells with four digits must hold the only one that could fill two of them.",
    .difficulty = 4.7,
    .with_added_rules = true,
    .with_other_boxes = true,
});

}  // namespace wings
