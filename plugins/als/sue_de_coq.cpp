// Sue de Coq: a core of two or three cells where a line crosses a box has at least two digits more
// than it has cells. It is joined by a wing of other cells in the line and one in the box, and no
// digit of the core is in both wings. Then a digit fits into the pattern once, or twice if both
// wings have it. If that just fills the cells, every digit is used in full: the rest of the line
// loses the digits of its wing, the rest of the box those of the other, and both lose the digits
// that only the core has. The rest of a house includes any cell of the other wing that lies in it.
//
// In the basic form each wing is one cell with two digits of the core. The extended forms have
// larger wings, digits from outside the core, or a cell of the crossing in a wing. Patterns with
// fewer cells come first, and one is reported only if it removes a candidate that no earlier one
// did.
#include <dedoku/sdk/changes.hpp>
#include <dedoku/sdk/screens/quick_tests.hpp>

#include "als.hpp"

namespace als {
namespace {

constexpr int most_wing_cells = 7;

constexpr auto max_wing_cells =
    integer_option("max_wing_cells", most_wing_cells, 1, most_wing_cells,
                   "The most cells that the line, or the box, adds to the core.");

/// Some cells of a house, and their digits.
struct Part {
  Slots slots;
  Digits digits;
};

struct SueDeCoq {
  House line;
  House box;
  Cells core;
  Cells line_wing;
  Cells box_wing;
  int size = 0;
  Candidates victims;
};

/// The wings that one house offers to a core.
class Wings {
 public:
  /// A wing helps if it has more cells than digits from outside the core. It has more digits than
  /// cells, or else it is a naked subset, and it must leave the other wing a digit to spare.
  std::span<const Part> of(const Grid& grid, House house, Cells core, Digits core_digits,
                           int most_cells) {
    const Cells others = grid.unsolved(house) - core;
    const int most_outside_digits = std::min(most_cells, others.size()) - 1;
    const int most_core_digits = core_digits.size() - 2;
    const auto fits = [&](Digits digits) {
      return all_hold((digits & core_digits).size() <= most_core_digits,
                      (digits - core_digits).size() <= most_outside_digits);
    };
    std::array<Part, Slot::count> usable;
    unsigned count = 0;
    for (const Slot slot : Slots::all()) {
      const Cell cell = grid.cell_at(house, slot);
      usable[count] = {slot, grid.digits(cell)};
      count += static_cast<unsigned>(all_hold(fits(grid.digits(cell)), others.contains(cell)));
    }
    // Only a part that fits can grow into a wing.
    std::size_t fitting = 1;
    for (const Part added : std::span(usable).first(count)) {
      for (const Part rest : std::span(subsets_).first(fitting)) {
        const Part part{rest.slots | added.slots, rest.digits | added.digits};
        subsets_[fitting] = part;
        fitting += static_cast<std::size_t>(fits(part.digits));
      }
    }
    std::size_t kept = 0;
    for (const Part part : std::span(subsets_).first(fitting).subspan(1)) {
      parts_[kept] = part;
      const int cells = part.slots.size();
      const int spare_digits = part.digits.size() - cells;
      kept += static_cast<std::size_t>(all_hold(cells > (part.digits - core_digits).size(),
                                                cells <= most_cells, spare_digits > 0,
                                                spare_digits < core.size()));
    }
    return std::span(parts_).first(kept);
  }

 private:
  std::array<Part, 1U << most_wing_cells> subsets_;
  std::array<Part, 1U << most_wing_cells> parts_;
};

struct SueDeCoqMemory {
  Wings in_line;
  Wings in_box;
  std::vector<SueDeCoq> patterns;
};

/// The digits that the core and this wing must hold between them.
Digits confined_digits(const Grid& grid, Cells core, Cells wing, Cells other_wing) {
  return grid.digits(wing) | (grid.digits(core) - grid.digits(other_wing));
}

void explain_sue_de_coq(Explanation& why, const Grid& grid, const SueDeCoq& pattern) {
  const auto& [line, box, core, line_wing, box_wing, size, victims] = pattern;
  const Cells cells = core | line_wing | box_wing;
  const Digits twice = grid.digits(line_wing) & grid.digits(box_wing);
  const bool is_basic = size == core.size() + 2 && grid.digits(cells) == grid.digits(core);
  why.variant(is_basic ? "basic" : "extended");
  why.say("{}, where {} crosses {}, have {}.", core, line, box, braced(grid.digits(core)));
  why.say("Add {} in {}, with {}, and {} in {}, with {}.", line_wing, line,
          braced(grid.digits(line_wing)), box_wing, box, braced(grid.digits(box_wing)));
  why.say("Each of {} fits into these {} cells only once.", grid.digits(cells) - twice, size);
  if (twice) why.say("There is room for {} twice, once in each house.", twice);
  why.say("That is just enough to fill them, so they use up the {} of {}, and the {} of {}.",
          confined_digits(grid, core, line_wing, box_wing), line,
          confined_digits(grid, core, box_wing, line_wing), box);
  if (why.wants_notation()) {
    const auto written = [&](Cells part) {
      return forum::candidates(grid.digits(part), part, grid);
    };
    why.notation("{}, {}, {}", written(core), written(line_wing), written(box_wing));
  }
  why.mark("core", grid.candidates(core));
  why.mark("line wing", grid.candidates(line_wing), line);
  why.mark("box wing", grid.candidates(box_wing), box);
  why.rests_on(cells);
}

void add_if_useful(const Grid& grid, SueDeCoq pattern, std::vector<SueDeCoq>& patterns) {
  auto& [line, box, core, line_wing, box_wing, size, victims] = pattern;
  if (line_wing.meets(box_wing)) return;
  size = (core | line_wing | box_wing).size();
  victims = grid.candidates(confined_digits(grid, core, line_wing, box_wing),
                            grid.cells_of(line) - core - line_wing) |
            grid.candidates(confined_digits(grid, core, box_wing, line_wing),
                            grid.cells_of(box) - core - box_wing);
  if (victims) patterns.push_back(pattern);
}

void search_core(const Grid& grid, House line, House box, Cells core, int most_cells,
                 SueDeCoqMemory& memory) {
  const Digits digits = grid.digits(core);
  if (digits.size() < core.size() + 2) return;
  const auto line_wings = memory.in_line.of(grid, line, core, digits, most_cells);
  if (line_wings.empty()) return;
  for (const Part in_box : memory.in_box.of(grid, box, core, digits, most_cells)) {
    for (const Part in_line : line_wings) {
      if (digits.meets(in_line.digits & in_box.digits)) continue;
      const int room = (digits | in_line.digits).size() + (in_box.digits - digits).size();
      if (room != core.size() + in_line.slots.size() + in_box.slots.size()) continue;
      add_if_useful(grid,
                    {line,
                     box,
                     core,
                     grid.cells_at(line, in_line.slots),
                     grid.cells_at(box, in_box.slots),
                     0,
                     {}},
                    memory.patterns);
    }
  }
}

void search_crossings(const Grid& grid, Cells changed, int most_cells, SueDeCoqMemory& memory,
                      Report& report) {
  memory.patterns.clear();
  for (const House box : all_boxes) {
    for (const House line : grid.crossing(box)) {
      const Cells shared = grid.unsolved(box) & grid.cells_of(line);
      if (shared.size() < 2 || !changed.meets(grid.unsolved(box) | grid.unsolved(line))) continue;
      search_core(grid, line, box, shared, most_cells, memory);
      if (shared.size() == 2) continue;
      for (const Cell cell : shared)
        search_core(grid, line, box, shared - cell, most_cells, memory);
    }
    if (!memory.patterns.empty() && !report.poll()) return;
  }
  Candidates covered;
  report_smallest_first(
      memory.patterns, covered, report,
      [&](Explanation& why, const SueDeCoq& pattern) { explain_sue_de_coq(why, grid, pattern); });
}

void find_sue_de_coq(const Grid& grid, const Options& options, Scratch& scratch, Report& report) {
  with_changed_cells(grid, scratch, report, [&](Cells changed) {
    search_crossings(grid, changed, options[max_wing_cells], scratch.get<SueDeCoqMemory>(), report);
  });
}

constexpr std::array sue_de_coq_variants{"basic", "extended"};

}  // namespace

constexpr Technique sue_de_coq = technique<find_sue_de_coq, max_wing_cells>({
    .id = "sue-de-coq",
    .name = "Sue de Coq",
    .summary = "Cells of a line and a box that cross have just enough digits to fill them.",
    .difficulty = 5.0,
    .with_added_rules = true,
    .with_other_boxes = true,
    .variants = sue_de_coq_variants,
});

}  // namespace als
