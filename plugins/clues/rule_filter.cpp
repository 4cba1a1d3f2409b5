// Each condition of a rule must be met, so a candidate that stands in no filling of its cells is
// false. A step is named for the rule, and is told as pairs.cpp, sums.cpp or relations.cpp says.
#include "pairs.hpp"
#include "relations.hpp"
#include "sums.hpp"

namespace clues {
namespace {

struct FilterMemory {
  std::optional<std::vector<std::vector<Bond>>> bonds;
  DrySearches dry;
};

bool narrow_by_rule_sum(const Position& position, Condition sum, Report& report) {
  const Rules rules = position.grid.rules();
  Equation equation;
  equation.add(position.grid, term_of(sum));
  const auto introduce = [&](Explanation& why) {
    why.name(std::string(rules.name_of(sum)));
    why.rests_on(sum);
  };
  return narrow_by_sum(position, {equation, introduce, rules.phrase_of(sum)}, 0.0, report);
}

void find_rule_filter(const Grid& grid, Scratch& scratch, Report& report) {
  auto& memory = scratch.get<FilterMemory>();
  if (!memory.bonds) memory.bonds = bonds_by_step(grid);
  const Position position(grid);
  for (const std::vector<Bond>& bonds : *memory.bonds) {
    narrow_by_bonds(position, bonds, report);
    if (!report.more()) return;
  }
  for (const Condition condition : grid.rules().conditions()) {
    if (condition.is_in_conflicts() && !condition.is_sum()) continue;
    memory.dry.run(condition.index(), position, condition.cells(), report, [&] {
      const auto narrow = condition.is_sum() ? narrow_by_rule_sum : narrow_by_relation;
      if (!narrow(position, condition, report))
        report.contradiction(text("{} cannot be met", grid.rules().phrase_of(condition)));
    });
  }
}

}  // namespace

constexpr Technique rule_filter = for_variants<find_rule_filter>({
    .id = "rule-filter",
    .name = "Rule Filter",
    .summary = "A candidate fits no way to fill a cage, a line or another clue.",
    .difficulty = 2.0,
});

}  // namespace clues
