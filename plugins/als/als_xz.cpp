// ALS-XZ: two almost locked sets share a restricted common x, which only one of them can hold. The
// other must hold all its remaining digits, so any other common digit z lies in one of the two.
// With two restricted commons each set gives up one and holds the other, and so both sets hold all
// their remaining digits.
#include "als.hpp"
#include "pair_screen.hpp"

namespace als {
namespace {

constexpr int sets_between_polls = 64;

void introduce_pair(Explanation& why, const Als& a, const Als& b, Digits restricted) {
  introduce(why, "A", a);
  introduce(why, "B", b);
  why.say("Each has one digit more than it has cells, so it can do without only one.");
  for (const Digit x : restricted) {
    why.say("Every {} in A sees every {} in B, so only one set can hold {}.", x, x, x);
    mark_restricted(why, x, a, b);
  }
}

bool report_singly_linked(const Grid& grid, const Als& a, const Als& b, Digit x, Report& report) {
  Candidates victims;
  for (const Digit z : (a.digits & b.digits) - x) {
    victims[z] = a.seers[z] & b.seers[z] & grid.homes(z);
  }
  return report.eliminate(victims, [&](Explanation& why) {
    why.variant("singly-linked");
    introduce_pair(why, a, b, x);
    why.say("A set without {} needs all its other digits.", x);
    if (why.wants_notation()) {
      why.notation("{} - {}", in_eureka(why, victims.digits(), a, x),
                   in_eureka(why, x, b, victims.digits()));
    }
    for (const Digit z : victims.digits()) {
      const Cells holders = a.homes[z] | b.homes[z];
      conclude_one_holds(why, z, holders);
      why.mark("one is true", {z, holders});
    }
  });
}

bool report_doubly_linked(const Grid& grid, const Als& a, const Als& b, Digits restricted,
                          Report& report) {
  const auto victims_of = [&](Digit digit) {
    return grid.homes(digit) & (restricted.contains(digit) ? a.seers[digit] & b.seers[digit]
                                                           : a.seers[digit] | b.seers[digit]);
  };
  Cells affected;
  for (const Digit digit : a.digits | b.digits) affected |= victims_of(digit);
  if (affected.empty()) return true;

  Candidates victims;
  for (const Digit digit : a.digits | b.digits) victims[digit] = victims_of(digit);
  return report.eliminate(victims, [&](Explanation& why) {
    why.variant("doubly-linked");
    introduce_pair(why, a, b, restricted);
    why.say("Each set then holds one of {}, and all its other digits.", restricted);
    if (why.wants_notation()) {
      const auto [x, y] = both(restricted);
      why.notation("{} - {} - loop", in_eureka(why, x, a, y), in_eureka(why, y, b, x));
    }
    const auto conclude = [&](Digit digit, Cells holders) {
      if (holders.empty() || !victims[digit].meets(grid.common_peers(holders))) return;
      conclude_one_holds(why, digit, holders);
      why.mark("one is true", {digit, holders});
    };
    for (const Digit x : restricted) conclude(x, a.homes[x] | b.homes[x]);
    for (const Digit z : (a.digits | b.digits) - restricted) {
      conclude(z, a.homes[z]);
      if (b.homes[z] != a.homes[z]) conclude(z, b.homes[z]);
    }
  });
}

bool report_pair(const Grid& grid, const Als& a, const Als& b, Report& report) {
  const Digits restricted = restricted_commons(a, b);
  if (restricted.size() == 1) return report_singly_linked(grid, a, b, restricted.first(), report);
  // Three restricted commons occur only in a position without a solution.
  return restricted.size() != 2 || report_doubly_linked(grid, a, b, restricted, report);
}

/// Tries each pair, where the screen does not apply.
void try_every_pair(const Grid& grid, std::span<const Als* const> sets, Report& report) {
  std::vector<const Als*> earlier;
  for (const Als* set : sets) {
    if (set->digits_in_sight(grid).size() < 2) continue;
    if (!report.poll()) return;
    for (const Als* partner : earlier) {
      if ((partner->digits & set->digits).size() >= 2 && !report_pair(grid, *partner, *set, report))
        return;
    }
    earlier.push_back(set);
  }
}

void find_als_xz(const Grid& grid, const Options& options, Scratch& scratch, Report& report) {
  if (!grid.is_classic()) {
    try_every_pair(grid, scratch.get<AlmostLockedSets>().of(grid, options[max_cells]), report);
    return;
  }
  auto& sets = scratch.get<AlsOutlines>();
  auto& screen = scratch.get<PairScreen>();
  sets.refresh(grid, options[max_cells]);
  screen.start(grid);
  int visited = 0;
  for (const AlsOutline set : sets.by_size()) {
    if (++visited % sets_between_polls == 0 && !report.poll()) return;
    for (const AlsOutline partner : screen.add(set)) {
      if (!report_pair(grid, partner.in_full(grid), set.in_full(grid), report)) return;
    }
  }
}

constexpr std::array xz_variants{"singly-linked", "doubly-linked"};

}  // namespace

constexpr Technique als_xz = technique<find_als_xz, max_cells>({
    .id = "als-xz",
    .name = "ALS-XZ",
    .summary = "Two almost locked sets cannot both hold one digit, so one of them holds another.",
    .difficulty = 7.0,
    .with_added_rules = true,
    .with_other_boxes = true,
    .variants = xz_variants,
});

}  // namespace als
