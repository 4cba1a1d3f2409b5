// One of a clue's fillings is the true one. So a candidate that conflicts with each of them is
// false, whether it lies in the clue or outside.
#include "choices.hpp"
#include "wording.hpp"

namespace clues {
namespace {

constexpr std::size_t most_ways_listed = 6;
constexpr int most_cells_to_try = 6;

void mark_clue(Explanation& why, const Position& position, const Choice& choice,
               const Candidates& victims) {
  choice.introduce(why, position);
  why.mark("clue", choice.span - victims);
  why.notation("{}", short_form(position.grid, choice, choice.ways));
}

/// Says what the victims would leave of the clue. They all take the same candidates from it.
void say_leftover(Explanation& why, const Position& position, const Choice& choice,
                  const Candidates& victims, const Candidates& taken) {
  Candidates lost = taken - Candidates(all_digits, victims.cells());
  const std::string rules = aside(by_rules(why, victims, lost));
  Words holdings;
  for (const Cell cell : lost.cells()) {
    const Digits left = (choice.span - taken).digits_in(cell);
    if (left.size() > lost.digits_in(cell).size()) continue;
    holdings.push_back(left ? text("only {} in {}", either(left), cell)
                            : text("no digit in {}", cell));
    lost -= Candidates(all_digits, cell);
  }
  if (lost) holdings.push_back("no " + any_of(lost));
  const std::string phrase = choice.clue->phrase(position);
  if (holdings.empty()) {
    why.say("With {}, the other candidates cannot meet {}.", any_of(victims), phrase);
    return;
  }
  why.say("{} would leave {}{}. Then the candidates that are left could not meet {}.",
          any_of(victims), joined(holdings, ", and "), rules, phrase);
}

void exclude_by(const Position& position, const Choice& choice, Report& report) {
  const Grid& grid = position.grid;
  Candidates victims = grid.candidates();
  for (const Way& way : choice.ways) {
    victims &= way.rules_out;
    if (victims.empty()) return;
  }
  const double increment = choice.clue->derived ? 0.6 : 0.0;
  const bool are_few = choice.ways.size() <= most_ways_listed;
  const std::vector<Way> ways =
      choice.has_sets && !are_few ? combinations_among(choice.ways) : choice.ways;
  if (ways.size() <= most_ways_listed) {
    const auto explain = [&](Explanation& why) {
      mark_clue(why, position, choice, victims);
      why.say("{}.", capitalised(listing(why, position, choice, ways)));
      say_each_rules_out(why, choice, ways, victims);
    };
    report.eliminate(victims, explain, increment);
    return;
  }
  while (victims && choice.span.cells().size() <= most_cells_to_try) {
    const auto taken_by = [&](Candidate victim) { return grid.conflicts(victim) & choice.span; };
    const Candidates taken = taken_by(victims.first());
    Candidates alike;
    for (const Candidate victim : victims) {
      if (taken_by(victim) == taken) alike.insert(victim);
    }
    victims -= alike;
    const auto explain = [&](Explanation& why) {
      mark_clue(why, position, choice, alike);
      say_leftover(why, position, choice, alike, taken);
    };
    if (!report.eliminate(alike, explain, increment + 0.3)) return;
  }
}

void find_clue_exclusion(const Grid& grid, Scratch& scratch, Report& report) {
  const Position position(grid);
  for (const Choice* choice : scratch.get<ClueChoices>().at(position)) {
    exclude_by(position, *choice, report);
    if (!report.more()) return;
  }
}

}  // namespace

constexpr Technique clue_exclusion = for_variants<find_clue_exclusion>({
    .id = "clue-exclusion",
    .name = "Clue Exclusion",
    .summary = "A candidate conflicts with every filling of a cage or line.",
    .difficulty = 3.5,
});

}  // namespace clues
