// If a clue cannot be filled without a digit, one of its cells holds that digit. So a candidate
// that conflicts with each of the digit's homes in the clue is false.
#include "clue.hpp"
#include "sums.hpp"
#include "wording.hpp"

namespace clues {
namespace {

constexpr int budget_for_digit = 5000;

/// Whether the clue can be filled without the homes, or is too large to tell.
bool can_do_without(const Position& position, const Clue& clue, const Candidates& homes) {
  if (clue.derived || (clue.conditions.size() == 1 && clue.conditions[0].is_sum())) {
    Domains domains = position.domains;
    for (const Candidate home : homes) domains[home.cell()] -= home.digit();
    return filter(clue.equations[0], position.grid, domains).can_be_met;
  }
  int budget = budget_for_digit;
  return !for_each_filling(position, clue, position.possible - homes, budget,
                           [](const Candidates&) { return false; });
}

/// The combinations of a sum whose open cells all differ, if they are few.
std::vector<Digits> few_combinations_of(const Position& position, const Clue& clue) {
  const Cells open = clue.cells & position.open;
  if (clue.equations.size() != 1) return {};
  const Equation& equation = clue.equations[0];
  if (split_into_parts(position.grid, equation, open).size() != 1) return {};
  const int total = open_total(position, equation);
  std::vector<Digits> sets;
  part_of(position.domains, open, 1).sets.for_each([&](Digits set) {
    if (sum_of(set) * equation.weights[open.first()] == total) sets.push_back(set);
  });
  return sets.size() <= 8 ? sets : std::vector<Digits>();
}

void explain_needed(Explanation& why, const Position& position, const Clue& clue,
                    const Candidates& homes, const Candidates& victims) {
  const Digit digit = homes.first().digit();
  const Cells open = clue.cells & position.open;
  clue.introduce(why, position);
  why.mark("base", homes);
  why.mark("clue", position.grid.candidates(open) - homes - victims);
  why.notation("{}", forum::candidates(homes, position.grid));
  if (!why.wants_text()) return;
  if (const std::vector<Digits> sets = few_combinations_of(position, clue); !sets.empty()) {
    const bool is_whole = open == clue.cells && !clue.derived;
    std::string opening = clue.derived
                              ? text("{} hold", open)
                              : text("To complete {}, {} hold", clue.phrase(position), open);
    if (is_whole) opening = capitalised(clue.phrase(position)) + " holds";
    why.say("{} {}, so {} is in {}.", opening, one_of_sets(sets), digit, either(homes[digit]));
  } else {
    why.say("{} cannot be filled without {} in {}.", capitalised(clue.phrase(position)), digit,
            either(homes[digit]));
  }
  if (homes.size() == 1) return;
  if (victims.digits() == digit &&
      victims[digit].within(position.grid.common_peers(homes[digit]))) {
    why.say("No cell that sees {} can be {}.", homes.size() == 2 ? "both" : "them all", digit);
  } else {
    why.say("Each of these rules out {}.", any_of(victims));
  }
  name_rules(why, homes, victims);
}

void point_from(const Position& position, const Clue& clue, Report& report) {
  const Cells open = clue.cells & position.open;
  if (open.size() < 2) return;
  for (const Digit digit : position.grid.digits(open)) {
    const Candidates homes(digit, position.possible[digit] & open);
    const Candidates victims = common_rivals(position.grid, homes);
    if (victims.empty() || can_do_without(position, clue, homes)) continue;
    const auto explain = [&](Explanation& why) {
      explain_needed(why, position, clue, homes, victims);
    };
    const Difficulty increment = clue.derived ? 0.8 : 0.0;
    if (homes.size() == 1) {
      report.place(digit, homes.first().cell(), explain, increment);
    } else {
      report.eliminate(victims, explain, increment);
    }
    if (!report.more()) return;
  }
}

struct NeededMemory {
  std::optional<std::vector<Clue>> clues;
  DrySearches dry;
};

void find_needed_digit(const Grid& grid, Scratch& scratch, Report& report) {
  auto& [all, dry] = scratch.get<NeededMemory>();
  if (!all) all = clues_of(grid, 6);
  const Position position(grid);
  for (std::size_t index = 0; index < all->size() && report.more(); ++index) {
    const Clue& clue = (*all)[index];
    // A cell that leaves can give a victim back, so all that the clue reaches is compared.
    Cells reach = clue.cells | grid.any_peers(clue.cells);
    for (const Cell cell : clue.cells) reach |= grid.rules().partners(cell);
    dry.run(index, position, reach, report, [&] { point_from(position, clue, report); });
  }
}

}  // namespace

constexpr Technique needed_digit = for_variants<find_needed_digit>({
    .id = "needed-digit",
    .name = "Needed Digit",
    .summary = "A cage or line must hold a digit, so no cell that sees all its homes "
               "there can.",
    .difficulty = 2.7,
});

}  // namespace clues
