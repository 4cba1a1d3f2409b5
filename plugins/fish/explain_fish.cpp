#include "fish.hpp"

namespace fish {

void explain_fish(Explanation& why, const Grid& grid, const Fish& fish) {
  const auto [digit, base, cover] = fish;
  const Cells fins = fins_of(grid, fish);
  why.mark("base", {digit, grid.homes(digit) & cells_of(base) & cells_of(cover)}, base);
  why.mark("cover", {}, cover);
  why.rests_on(digit, base);
  if (fins.empty()) {
    why.say("In {}, {} can go only in {}.", base, digit, either(cover));
    why.say("That uses up the {} of each of those lines, so none of their other cells can be {}.",
            digit, digit);
    return;
  }
  why.mark("fin", {digit, fins});
  why.say("In {}, {} can go only in {}, or in the fin {}.", base, digit, either(cover),
          either(fins));
  why.say("Unless a fin is {}, that uses up the {} of each of those lines.", digit, digit);
  why.say("Either way, none of their other cells in {} can be {}.", fins.first().box(), digit);
}

}  // namespace fish
