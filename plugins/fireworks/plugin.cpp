// Fireworks: a row and a column cross in a cell, and outside its box a digit has at most one home
// in each, the wings. If neither wing holds the digit, both lines have it in the box, and so in the
// crossing. So it is in one of those three cells.
//
// Three such digits fill the three cells. So do four digits the four corners of a rectangle, if two
// opposite corners are crossings for two digits each. Either way a digit is in just one of its
// three cells, so one of its lines has it in the crossing's box, and the rest of that box loses it.
#include <dedoku/sdk.hpp>
#include <dedoku/sdk/notation.hpp>

namespace fireworks {
namespace {

using namespace dedoku::sdk;

struct Firework {
  Cell crossing;
  Cells wings;
  Digits digits;
};

Candidates victims_of(const Grid& grid, const Firework& firework, Digits in_wings) {
  const auto [crossing, wings, digits] = firework;
  const Cells off_lines = cells_of(crossing.box()) - cells_of({crossing.row(), crossing.column()});
  return grid.candidates(all_digits - digits, crossing) |
         grid.candidates(all_digits - in_wings, wings) | grid.candidates(digits, off_lines);
}

void explain_firework(Explanation& why, const Grid& grid, const Firework& firework) {
  const auto [crossing, wings, digits] = firework;
  const Houses lines{crossing.row(), crossing.column()};
  why.rests_on(digits, lines);
  why.mark("crossing", grid.candidates(digits, crossing), lines);
  why.mark("wing", grid.candidates(digits, wings));
  why.notation("({}){}\\{}", forum::digits(digits), forum::houses(lines),
               forum::cells(wings | crossing));
  why.say("Outside {}, {} have {} only in the wings {}.", crossing.box(), lines, digits, wings);
  why.say("So each of those digits is in a wing, or else in the crossing {}.", crossing);
}

void explain_box(Explanation& why, const Candidates& victims, Cells pattern) {
  if (victims.cells().within(pattern)) return;
  why.say(
      "No digit takes both wings, so a crossing's box has its digits in the row or the column.");
}

bool try_triples(const Grid& grid, const Firework& widest, Report& report) {
  return for_each_subset(widest.digits, 3, [&](Digits digits) {
    const Firework firework{widest.crossing, widest.wings, digits};
    const Candidates victims = victims_of(grid, firework, digits);
    return report.eliminate(victims, [&](Explanation& why) {
      why.name("Triple Firework");
      why.variant("triple");
      explain_firework(why, grid, firework);
      why.say("The three digits fill the three cells.");
      explain_box(why, victims, firework.wings | firework.crossing);
    });
  });
}

bool try_quadruple(const Grid& grid, const Firework& one, const Firework& other, Report& report) {
  const Digits digits = one.digits | other.digits;
  const Candidates victims = victims_of(grid, one, digits) | victims_of(grid, other, digits);
  const auto explain = [&](Explanation& why) {
    why.name("Quadruple Firework");
    why.variant("quadruple");
    explain_firework(why, grid, one);
    why.notation(", ");
    explain_firework(why, grid, other);
    why.say("The four digits fill the four cells, and each crossing holds one of its own two.");
    explain_box(why, victims, one.wings | one.crossing | other.crossing);
  };
  return report.eliminate(victims, explain, 0.4);
}

/// Takes two digits of each firework, in every way.
bool try_quadruples(const Grid& grid, const Firework& one, const Firework& other, Report& report) {
  return for_each_subset(one.digits, 2, [&](Digits first) {
    return for_each_subset(other.digits - first, 2, [&](Digits second) {
      return try_quadruple(grid, {one.crossing, one.wings, first},
                           {other.crossing, other.wings, second}, report);
    });
  });
}

/// The digits that have several homes in a line, by their number of homes outside one box.
struct OutsideBox {
  Digits at_most_one;
  Digits none;

  [[nodiscard]] Digits confined_to(const Grid& grid, Cell wing) const {
    return none | (at_most_one & grid.digits(wing));
  }
};

OutsideBox outside_box(const Grid& grid, House line, House box) {
  Digits once;
  Digits twice;
  for (const Cell cell : grid.unsolved(line) - cells_of(box)) {
    twice |= once & grid.digits(cell);
    once |= grid.digits(cell);
  }
  Digits anywhere = once;
  Digits several;
  for (const Cell cell : grid.unsolved(line) & cells_of(box)) {
    several |= anywhere & grid.digits(cell);
    anywhere |= grid.digits(cell);
  }
  return {several - twice, several - once};
}

void find_fireworks(const Grid& grid, Report& report) {
  Table<Cell, OutsideBox> in_row;
  Table<Cell, OutsideBox> in_column;
  for (const House box : all_boxes) {
    for (const House line : crossing(box)) {
      const Cells cells = grid.unsolved(box) & cells_of(line);
      if (cells.empty()) continue;
      const OutsideBox digits = outside_box(grid, line, box);
      for (const Cell cell : cells) (line == cell.row() ? in_row : in_column)[cell] = digits;
    }
  }
  const auto firework_at = [&](Cell cell, Cell row_wing, Cell column_wing) {
    return Firework{
        cell,
        {row_wing, column_wing},
        in_row[cell].confined_to(grid, row_wing) & in_column[cell].confined_to(grid, column_wing)};
  };
  for (const Cell cell : grid.unsolved()) {
    if ((in_row[cell].at_most_one & in_column[cell].at_most_one).size() < 2) continue;
    const Cells outside = grid.unsolved() - cells_of(cell.box());
    for (const Cell across : outside& cells_of(cell.row())) {
      const Digits in_both = in_row[cell].confined_to(grid, across) & in_column[cell].at_most_one;
      if (in_both.size() < 2) continue;
      for (const Cell down : outside& cells_of(cell.column())) {
        const Firework one = firework_at(cell, across, down);
        if (one.digits.size() < 2) continue;
        if (!try_triples(grid, one, report)) return;
        const Cell opposite(down.row().number(), across.column().number());
        if (opposite < cell) continue;
        if (!try_quadruples(grid, one, firework_at(opposite, down, across), report)) return;
      }
    }
  }
}

constexpr std::array firework_variants{"triple", "quadruple"};

}  // namespace

constexpr Technique fireworks = technique<find_fireworks>({
    .id = "fireworks",
    .name = "Fireworks",
    .summary = "Digits of a row and a column are locked in their crossing and one cell of each.",
    .difficulty = 6.2,
    .with_added_rules = true,
    .variants = firework_variants,
});

}  // namespace fireworks

DEDOKU_PLUGIN("fireworks", DEDOKU_VERSION, fireworks::fireworks)
