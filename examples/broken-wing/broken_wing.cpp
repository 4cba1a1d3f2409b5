// Broken Wing: a loop of an odd number of cells, each sharing a house with the next. If a digit had
// no other home in those houses, it would hold in every second cell, which an odd loop forbids. So
// one of the other homes, the guardians, holds it, and a cell that sees them all cannot.
#include <dedoku/sdk.hpp>

namespace {

using namespace dedoku::sdk;

constexpr auto max_cells = integer_option("max_cells", 5, 5, 9, "The most cells in a loop");

struct Path {
  Digit digit;
  Cell end;
  Cells cells;
  Houses houses;
  Cells guardians;
};

void offer(const Path& loop, Report& report) {
  report.eliminate(loop.digit, common_peers(loop.guardians), [&](Explanation& why) {
    why.say("{} cannot alternate around the odd loop of {}, through {}.", loop.digit, loop.cells,
            loop.houses);
    why.say("So it is in another cell of those houses: {}.", either(loop.guardians));
    why.rests_on(loop.digit, loop.houses);
    why.mark("loop", {loop.digit, loop.cells}, loop.houses);
    why.mark("guardian", {loop.digit, loop.guardians});
  });
}

// A loop starts at its first cell, and a path is given up once no candidate sees all its guardians.
void extend(const Grid& grid, const Path& path, int most_cells, Report& report) {
  const Cell start = path.cells.first();
  const int length = path.cells.size();
  for (const House house : houses_of(path.end) - path.houses) {
    const Cells others = grid.homes(path.digit, house) - path.end;
    for (const Cell next : others) {
      const Path longer{path.digit, next, path.cells | next, path.houses | house,
                        path.guardians | (others - next)};
      if (!common_peers(longer.guardians).meets(grid.homes(path.digit))) continue;
      if (next == start && length >= 5 && length % 2 == 1 && longer.guardians) {
        offer(longer, report);
      } else if (next > start && !path.cells.contains(next) && length < most_cells) {
        extend(grid, longer, most_cells, report);
      }
      if (!report.more()) return;
    }
  }
}

void find_broken_wing(const Grid& grid, const Options& options, Report& report) {
  for (const Candidate start : grid.candidates()) {
    if (!report.poll()) return;
    extend(grid, {start.digit(), start.cell(), start.cell(), {}, {}}, options[max_cells], report);
  }
}

constexpr Technique broken_wing = technique<find_broken_wing, max_cells>({
    .id = "broken-wing",
    .name = "Broken Wing",
    .summary = "A digit cannot alternate around an odd loop, so one of its guardians holds it.",
    .difficulty = 6.5,
});

}  // namespace

DEDOKU_PLUGIN("broken-wing", "1.0", broken_wing)
