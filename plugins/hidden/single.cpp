// Hidden Single: every house holds each digit, so a digit with one home left in a house goes there.
#include <dedoku/sdk/notation/rules.hpp>

#include "hidden.hpp"

namespace hidden {
namespace {

constexpr Difficulty as_last_cell = 0.0;
constexpr Difficulty in_box = 0.2;
constexpr Difficulty in_line = 0.5;

/// Of the houses that prove a single, those where it is the last empty cell.
Houses completed_by(const Grid& grid, Cell cell, Houses proving) {
  if (grid.digits(cell).size() > 1) return {};
  return those_of(proving, [&](House house) { return grid.unsolved(house).size() == 1; });
}

/// The one of those houses where a player sees the single most easily.
House easiest_house(const Grid& grid, Cell cell, Houses proving) {
  if (const Houses completed = completed_by(grid, cell, proving)) return completed.first();
  return (proving.meets(all_boxes) ? proving & all_boxes : proving).first();
}

Difficulty increment_of(const Grid& grid, Cell cell, Houses proving) {
  // A table, because a branch between these two could not be predicted.
  static constexpr std::array by_box{in_line, in_box};
  return completed_by(grid, cell, proving) ? as_last_cell
                                           : by_box[proving.meets(all_boxes) ? 1 : 0];
}

/// Few solved cells with the digit that see all the `cells` between them. None, if no set does.
Cells blockers_of(const Grid& grid, Digit digit, Cells cells) {
  Cells blockers;
  for (Cells open = cells; open;) {
    const Cells seeing = grid.solved_with(digit) & grid.peers(open.first());
    if (seeing.empty()) return {};
    Cell best = seeing.first();
    for (const Cell cell : seeing) {
      if ((open & grid.peers(cell)).size() > (open & grid.peers(best)).size()) best = cell;
    }
    blockers |= best;
    open -= grid.peers(best);
  }
  for (const Cell cell : Cells(blockers)) {
    if (cells.within(grid.any_peers(blockers - cell))) blockers -= cell;
  }
  return blockers;
}

/// Names the rules by which the blockers see those of the cells that none shares a house with.
void name_blocking_rules(Explanation& why, const Grid& grid, Digit digit, Cells blockers,
                         Cells cells) {
  if (grid.is_classic()) return;
  cells -= grid.cells_of(grid.houses_meeting(blockers));
  for (const Cell blocker : blockers) {
    name_rules(why, Candidate(digit, blocker), {digit, cells & grid.peers(blocker)});
    cells -= grid.peers(blocker);
  }
}

/// Speaks of the digits on the board where they suffice, for a player without pencil marks.
void tell_single(Explanation& why, const Grid& grid, Digit digit, Cell cell, House house) {
  const Cells others = grid.unsolved(house) - cell;
  if (others.empty()) {
    why.say("{} is the last empty cell of {}, which lacks only {}.", cell, house, digit);
  } else if (const Cells blockers = blockers_of(grid, digit, others)) {
    const bool is_one = blockers.size() == 1;
    why.say("The {}{} in {} {} {} as the only place for {} in {}.", digit, is_one ? "" : "s",
            blockers, is_one ? "leaves" : "leave", cell, digit, house);
    name_blocking_rules(why, grid, digit, blockers, others);
  } else {
    why.say("{} is the only cell of {} that still has the candidate {}.", cell, house, digit);
  }
}

void explain_single(Explanation& why, const Grid& grid, Digit digit, Cell cell, House house) {
  if (grid.digits(cell) == digit && grid.unsolved(house) == cell) {
    why.variant("last cell");
  } else {
    why.variant(house.is_box() ? "box" : "line");
  }
  if (why.wants_text()) tell_single(why, grid, digit, cell, house);
  if (why.wants_notation()) why.notation("({}){}", digit, forum::houses(house));
  why.mark("single", {digit, cell}, house);
  why.rests_on(digit, house);
}

/// A digit, and the houses where it has one home.
struct Singles {
  Digit digit;
  Houses houses;
};

/// Those of the first of the digits that has any. Out of line, this loop stays in registers.
[[gnu::noinline]] Singles first_singles(Grid grid, Digits digits) {
  for (const Digit digit : digits) {
    if (const Houses houses = grid.houses_with_count<1>(digit)) return {digit, houses};
  }
  return {};
}

/// A variant's further houses, such as its diagonals, hold each digit too.
[[gnu::noinline]] void find_in_regions(const Grid& grid, Report& report) {
  const auto regions = grid.rules().regions();
  for (std::size_t index = 0; index < regions.size(); ++index) {
    for (const Digit digit : all_digits) {
      const Cells homes = grid.homes(digit) & regions[index].cells();
      if (homes.size() != 1) continue;
      const Cell cell = homes.first();
      if (grid.houses_with_count<1>(digit).meets(grid.houses_of(cell))) continue;
      const auto explain = [&](Explanation& why) {
        const Truth truth(digit, Region::from_index(static_cast<int>(index)));
        why.variant("region");
        why.say("{} is the only cell of {} that still has the candidate {}.", cell,
                place_of(why, truth), digit);
        why.notation("{}", forum::candidates(digit, cell));
        why.mark("single", {digit, cell});
        why.rests_on(truth);
      };
      if (!report.place(digit, cell, explain, in_line)) return;
    }
  }
}

void find_single(const Grid& grid, Report& report) {
  for (Singles next = first_singles(grid, all_digits); next.houses;
       next = first_singles(grid, all_digits.after(next.digit))) {
    const Digit digit = next.digit;
    for (Houses houses = next.houses; houses;) {
      const Cell cell = grid.cell_at(houses.first(), grid.slots(digit, houses.first()).first());
      const Houses proving = houses & grid.houses_of(cell);
      const auto explain = [=](Explanation& why) {
        explain_single(why, grid, digit, cell, easiest_house(grid, cell, proving));
      };
      if (!report.place(digit, cell, explain, increment_of(grid, cell, proving))) return;
      houses -= proving;
    }
  }
  if (!grid.is_classic()) find_in_regions(grid, report);
}

constexpr std::array single_variants{"last cell", "box", "line", "region"};

}  // namespace

constexpr Technique single = technique<find_single>({
    .id = "hidden-single",
    .name = "Hidden Single",
    .summary = "A digit with one place left in a house goes there.",
    .difficulty = 1.0,
    .with_added_rules = true,
    .with_other_boxes = true,
    .variants = single_variants,
});

}  // namespace hidden
