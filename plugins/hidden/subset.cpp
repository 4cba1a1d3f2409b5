// Hidden subsets: n digits have only n cells of a house between them. The digits need all of those
// cells, which leaves no room there for any other digit.
#include <dedoku/sdk/subsets.hpp>

#include "hidden.hpp"

namespace hidden {
namespace {

bool is_hidden_in(const Grid& grid, House house, Digits digits, Cells cells) {
  return !grid.digits(grid.unsolved(house) - cells).meets(digits);
}

bool report_subset(const Grid& grid, House house, Digits digits, Cells cells, Report& report) {
  // A subset that is hidden in both a line and a box is one step, which the line reports.
  for (const House line : houses_holding(cells) & all_lines) {
    if (house.is_box() && is_hidden_in(grid, line, digits, cells)) return true;
  }
  const auto explain = [&](Explanation& why) {
    why.say("In {}, the digits {} can go only in {}.", house, digits, cells);
    why.say("They need all of these cells, so no other digit fits there.");
    why.mark("subset", grid.candidates(digits, cells), house);
    why.rests_on(digits, house);
  };
  return report.eliminate({all_digits - digits, cells}, explain);
}

template <int Size>
void find_subset(const Grid& grid, Scratch& scratch, Report& report) {
  for_each_changed_house(grid, scratch, report, [&](House house) {
    if (grid.unsolved(house).size() <= Size) return;
    const auto slots_of = [&](Digit digit) { return grid.slots(digit, house); };
    for_each_locked_subset<Size, Digit>(slots_of, [&](Digits digits, Slots slots) {
      return report_subset(grid, house, digits, cells_at(house, slots), report);
    });
  });
}

}  // namespace

constexpr Technique pair = technique<find_subset<2>>({
    .id = "hidden-pair",
    .name = "Hidden Pair",
    .summary = "Two digits have only two cells of a house between them.",
    .difficulty = 3.4,
});

constexpr Technique triple = technique<find_subset<3>>({
    .id = "hidden-triple",
    .name = "Hidden Triple",
    .summary = "Three digits have only three cells of a house between them.",
    .difficulty = 4.0,
});

constexpr Technique quad = technique<find_subset<4>>({
    .id = "hidden-quad",
    .name = "Hidden Quad",
    .summary = "Four digits have only four cells of a house between them.",
    .difficulty = 5.4,
});

}  // namespace hidden
