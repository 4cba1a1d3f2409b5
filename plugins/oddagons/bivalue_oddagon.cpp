// Bivalue Oddagon: cells form a ring in which each sees the next. If they held just two digits,
// those would alternate, which they cannot do round an odd number of cells. So one of the cells
// holds another digit: a guardian. Unlike a unique loop, this needs no uniqueness.
#include <dedoku/sdk/changes.hpp>

#include "oddagons.hpp"

namespace oddagons {
namespace {

/// A ring of three lies in one house, where it is a naked pair.
constexpr int fewest_ring_cells = 5;

/// From one cell. A position with more paths than this has more rings than anyone could want.
constexpr int most_ring_tries = 10'000;

constexpr auto ring_cells =
    integer_option("max_cells", 9, fewest_ring_cells, 13, "The most cells in the ring.");
constexpr auto ring_guardians =
    integer_option("max_guardians", 4, 1, 6, "The most guardians of a pattern.");
constexpr auto ring_rules =
    guardian_rules_option({GuardianRule::one_cell, GuardianRule::one_digit, GuardianRule::subset,
                           GuardianRule::strong_link});

/// Finds the odd rings of one pair that start at one cell. No cell of a ring sees any but its two
/// neighbours, for a short cut would leave a smaller odd ring.
struct RingSearch {
  const Grid& grid;
  Cell start;
  int most_cells;
  std::vector<Guarded>& found;
  int tries = 0;

  void extend(Cells path, Cell last, Cells allowed, int spare_guardians) {
    if (++tries > most_ring_tries) return;
    for (const Cell next : allowed& peers(last)) {
      const int spare = spare_guardians - (grid.digits(next) - grid.digits(start)).size();
      if (spare < 0) continue;
      const Cells longer = path | next;
      if (last == start) {
        // The ring comes back through a later peer, so that it is found in one direction only.
        extend(longer, next, allowed - (peers(start) - peers(start).after(next)), spare);
      } else if (!sees(next, start)) {
        if (longer.size() < most_cells) extend(longer, next, allowed - peers(last), spare);
      } else if (longer.size() >= fewest_ring_cells && longer.size() % 2 == 1) {
        found.push_back(Guarded::impossible(grid, {grid.digits(start), longer}));
      }
    }
  }
};

void explain_ring(Explanation& why, const Guarded& guarded) {
  const Candidates& pattern = guarded.pattern;
  const Cells cells = pattern.cells();
  std::string ring;
  for (Cells rest = cells, next = cells; next;) {
    const Cell cell = next.first();
    ring += text("{}{}", ring.empty() ? "" : " - ", cell);
    rest -= cell;
    next = rest & peers(cell);
  }
  why.say("{} is a ring of {} cells, each of which sees the next.", ring, cells.size());
  why.say("{} cannot alternate round an odd ring.", pattern.digits());
  Table<Cell, MarkId> marks;
  for (const Cell cell : cells) marks[cell] = why.mark("oddagon", {pattern.digits(), cell});
  for (const auto [one, other] : pairs(cells)) {
    if (sees(one, other)) why.link(marks[one], marks[other], LinkKind::weak);
  }
  why.notation("{}", forum::candidates(pattern));
}

/// The last search that ran to its end, and the cells from which it found a ring or gave up.
struct LastRings {
  EarlierPosition position;
  Cells starts;
};

void find_oddagon(const Grid& grid, const Options& options, Scratch& scratch, Report& report) {
  std::vector<Guarded> found;
  auto& last = scratch.get<LastRings>();
  const Cells changed = last.position.lost(grid).cells();
  Cells starts;
  Cells tried;
  for (const Cell start : grid.bivalue_cells()) {
    tried |= start;
    const auto [one, other] = both(grid.digits(start));
    const Cells allowed = (grid.homes(one) & grid.homes(other)) - tried;
    if (allowed.size() + 1 < fewest_ring_cells) continue;
    if (!last.starts.contains(start) && !changed.meets(allowed | start)) continue;
    if (!report.poll()) return;
    const std::size_t known = found.size();
    RingSearch search{grid, start, options[ring_cells], found};
    search.extend(start, start, allowed, options[ring_guardians]);
    if (found.size() > known || search.tries > most_ring_tries) starts |= start;
  }
  last.position.set(grid);
  last.starts = starts;
  report_guarded(grid, "Bivalue Oddagon", found, options[ring_rules], scratch, report,
                 explain_ring);
}

}  // namespace

constexpr Technique bivalue_oddagon =
    technique<find_oddagon, ring_cells, ring_guardians, ring_rules>({
        .id = "bivalue-oddagon",
        .name = "Bivalue Oddagon",
        .summary = "A ring of an odd number of cells cannot hold just two digits.",
        .difficulty = 5.5,
        .with_added_rules = true,
    });

}  // namespace oddagons
