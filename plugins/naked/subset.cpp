// Naked subsets: n cells of a house have only n digits between them. The cells need all of those
// digits, so no other cell of a house that holds them all can have one.
#include <dedoku/sdk/notation/rules.hpp>
#include <dedoku/sdk/screens/quick_tests.hpp>
#include <dedoku/sdk/subsets.hpp>

#include "naked.hpp"

namespace naked {
namespace {

bool report_subset(const Grid& grid, House house, Cells cells, Digits digits, Report& report) {
  Cells holders;
  for (const Digit digit : digits) holders |= grid.homes(digit);
  const Houses cleared = those_of(grid.houses_holding(cells), [&](House shared) {
    return grid.cells_of(shared).meets(holders - cells);
  });
  // A subset that clears both a line and a box is one step, which the line reports.
  if (cleared.first() != house) return true;

  const auto explain = [&](Explanation& why) {
    if (cleared.size() > 1) why.variant("locked");
    why.say("{} have only the candidates {} between them.", cells, digits);
    why.say("They need all of these digits, so no other cell of {} can hold one.", either(cleared));
    if (why.wants_notation()) why.notation("{}", forum::candidates(digits, cells, grid));
    why.mark("subset", grid.candidates(cells), cleared);
    why.rests_on(cells);
  };
  return report.eliminate({digits, grid.cells_of(cleared) - cells}, explain);
}

/// The same among other cells that must all differ, such as those of a cage.
void find_in_condition(const Grid& grid, Condition condition, int size, Report& report) {
  const Cells open = condition.cells() & grid.unsolved();
  if (open.size() <= size) return;
  const Cells pool = those_of(open, [&](Cell cell) {
    return grid.digits(cell).size() >= 2 && grid.digits(cell).size() <= size;
  });
  for_each_subset(pool, size, [&](Cells cells) {
    const Digits digits = grid.digits(cells);
    return digits.size() != size || report.eliminate({digits, open - cells}, [&](Explanation& why) {
      why.say("{} have only the candidates {} between them.", cells, digits);
      why.say("They need all of these digits, so no other cell of {} can hold one.",
              phrase_with_cells(grid.rules(), condition));
      if (why.wants_notation()) why.notation("{}", forum::candidates(digits, cells, grid));
      why.mark("subset", grid.candidates(cells));
      why.rests_on(cells);
    });
  });
}

template <int Size>
void find_subset(const Grid& grid, Scratch& scratch, Report& report) {
  const Houses roomy = houses_with_more_unsolved<Size>(grid);
  for_each_changed_house(grid, roomy, scratch, report, [&](House house) {
    const auto digits_at = [&](Slot slot) { return grid.digits(grid.cell_at(house, slot)); };
    for_each_locked_subset<Size, Slot>(digits_at, [&](Slots slots, Digits digits) {
      return report_subset(grid, house, grid.cells_at(house, slots), digits, report);
    });
  });
  for (const Condition condition : grid.rules().conditions()) {
    if (condition.is_different() && report.more()) find_in_condition(grid, condition, Size, report);
  }
}

constexpr std::array subset_variants{"locked"};

}  // namespace

constexpr Technique pair = technique<find_subset<2>>({
    .id = "naked-pair",
    .name = "Naked Pair",
    .summary = "Two cells of a house have only two digits between them.",
    .difficulty = 3.0,
    .with_added_rules = true,
    .with_other_boxes = true,
    .variants = subset_variants,
});

constexpr Technique triple = technique<find_subset<3>>({
    .id = "naked-triple",
    .name = "Naked Triple",
    .summary = "Three cells of a house have only three digits between them.",
    .difficulty = 3.6,
    .with_added_rules = true,
    .with_other_boxes = true,
    .variants = subset_variants,
});

constexpr Technique quad = technique<find_subset<4>>({
    .id = "naked-quad",
    .name = "Naked Quad",
    .summary = "Four cells of a house have only four digits between them.",
    .difficulty = 5.0,
    .with_added_rules = true,
    .with_other_boxes = true,
});

}  // namespace naked
