// Type 7: assume a digit of the pair in a cell of the roof, and follow singles. If they remove
// every extra candidate, the loop holds just the pair, so the assumption is false.
#include "follow_singles.hpp"
#include "loop.hpp"

namespace rectangles {
namespace {

void explain_singles(Explanation& why, Candidate assumption, const Consequences& consequences) {
  why.say("Suppose {} is {}.", assumption.cell(), assumption.digit());
  why.mark(role_on, assumption);
  for (const auto& [placed, truth] : consequences.singles) {
    if (truth.is_cell()) {
      why.say("Then {} can only be {}.", placed.cell(), placed.digit());
    } else {
      why.say("Then {} in {} can only go in {}.", placed.digit(), truth.house(), placed.cell());
    }
    why.rests_on(truth);
    why.mark(role_on, placed);
  }
}

}  // namespace

const Candidates& Outcomes::removed_by(const Grid& grid, Candidate assumption) {
  if (!known_.contains(assumption)) {
    known_.insert(assumption);
    removed_[assumption] = follow_singles(grid, assumption).removed;
  }
  return removed_[assumption];
}

void apply_type_7(const Loop& loop, const Context& context) {
  const Grid& grid = context.grid;
  if (loop.roof.size() < 2) return;
  const Candidates extras = grid.candidates(all_digits - loop.pair, loop.roof);
  for (const Digit digit : loop.pair) {
    // Only a unique loop has both twins left to assume.
    const Cells starts = loop.kind == Kind::unique ? loop.roof : loop.roof & loop.places_of(digit);
    for (const Cell cell : starts) {
      const Candidate assumption(digit, cell);
      if (!extras.within(context.outcomes.removed_by(grid, assumption))) continue;
      const Consequences consequences = follow_singles(grid, assumption, extras);

      // If the singles break the twin as well, they refute the assumption without the loop.
      const Cells alike = loop.firsts.contains(cell) ? loop.firsts : loop.cells - loop.firsts;
      const Candidates twin =
          Candidates(digit, alike) | Candidates(loop.partner_of(digit), loop.cells - alike);
      if (twin.meets(consequences.removed)) continue;

      const auto explain = [&](Explanation& why) {
        explain_loop(why, grid, loop, Type::seven);
        explain_singles(why, assumption, consequences);
        why.say("That removes every extra candidate: {}.", extras);
      };
      if (!context.report.eliminate(digit, cell, explain, context.increment)) return;
    }
  }
}

}  // namespace rectangles
