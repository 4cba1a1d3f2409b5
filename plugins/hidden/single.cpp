// Hidden Single: every house holds each digit, so a digit with one home left in a house goes there.
#include "hidden.hpp"

namespace hidden {
namespace {

constexpr Difficulty as_last_cell = 0.0;
constexpr Difficulty in_box = 0.2;
constexpr Difficulty in_line = 0.5;

struct Sighting {
  House house;
  Difficulty increment;
};

/// Of the houses that prove a single, the one where a player sees it most easily.
Sighting easiest_sighting(const Grid& grid, Cell cell, Houses proving) {
  if (grid.digits(cell).size() == 1) {
    for (const House house : proving) {
      if (grid.unsolved(house).size() == 1) return {house, as_last_cell};
    }
  }
  const Houses boxes = proving & all_boxes;
  return {(boxes ? boxes : proving).first(), boxes ? in_box : in_line};
}

void explain_single(Explanation& why, Digit digit, Cell cell, Sighting sighting) {
  if (sighting.increment == as_last_cell) {
    why.variant("last cell");
    why.say("{} is the last empty cell of {}, which lacks only {}.", cell, sighting.house, digit);
  } else {
    why.variant(sighting.house.is_box() ? "box" : "line");
    why.say("{} is the only place left for {} in {}.", cell, digit, sighting.house);
  }
  why.mark("single", {digit, cell}, sighting.house);
  why.rests_on(digit, sighting.house);
}

void find_single(const Grid& grid, Report& report) {
  for (const Digit digit : all_digits) {
    for (Houses houses = grid.houses_with_count<1>(digit); houses;) {
      const Cell cell = grid.homes(digit, houses.first()).first();
      const Sighting sighting = easiest_sighting(grid, cell, houses & houses_of(cell));
      const auto explain = [&](Explanation& why) { explain_single(why, digit, cell, sighting); };
      if (!report.place(digit, cell, explain, sighting.increment)) return;
      houses -= houses_of(cell);
    }
  }
}

}  // namespace

constexpr Technique single = technique<find_single>({
    .id = "hidden-single",
    .name = "Hidden Single",
    .summary = "A digit with one place left in a house goes there.",
    .difficulty = 1.0,
});

}  // namespace hidden
