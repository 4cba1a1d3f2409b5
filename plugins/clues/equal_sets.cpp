// Any n houses hold each digit n times. So where two sets of n houses overlap, the cells that only
// the one has hold the same digits as the cells that only the other has.
//
// The law of leftovers compares rows or columns with a jigsaw's boxes, or with a rule's regions.
// Set equivalence compares two rows and two boxes with four columns, as Phistomefel's ring does.
#include <dedoku/sdk/notation/conclusions.hpp>

#include "derived_sums.hpp"
#include "wording.hpp"

namespace clues {
namespace {

constexpr int most_left_over = 9;

/// Some houses and regions, and the cells that the other side lacks.
struct HouseSet {
  Houses houses;
  std::vector<Region> regions;
  Cells own;
};
using Balance = std::array<HouseSet, 2>;

Balance balance_of(const Grid& grid, Houses lines, HouseSet other) {
  other.own = grid.cells_of(other.houses);
  for (const Region region : other.regions) other.own |= grid.rules().region(region).cells();
  const Cells shared = other.own & grid.cells_of(lines);
  other.own -= shared;
  return {HouseSet{lines, {}, grid.cells_of(lines) - shared}, std::move(other)};
}

/// The boxes, or else the regions, that lie most within the lines and do not overlap.
void add_leftovers(const Grid& grid, Houses lines, bool of_regions, std::vector<Balance>& found) {
  const int count = of_regions ? static_cast<int>(grid.rules().regions().size()) : 9;
  const auto cells_at = [&](int index) {
    return of_regions ? grid.rules().regions()[index].cells()
                      : grid.cells_of(House(HouseKind::box, index));
  };
  HouseSet cover;
  Cells covered;
  for (int left = lines.size(); left > 0; --left) {
    int best = -1;
    int most = 0;
    for (int index = 0; index < count; ++index) {
      const int inside = (cells_at(index) & grid.cells_of(lines)).size();
      if (inside <= most || cells_at(index).meets(covered)) continue;
      best = index;
      most = inside;
    }
    if (best < 0) return;
    covered |= cells_at(best);
    if (of_regions) {
      cover.regions.push_back(Region::from_index(best));
    } else {
      cover.houses |= House(HouseKind::box, best);
    }
  }
  const Balance balance = balance_of(grid, lines, cover);
  if (balance[0].own && balance[0].own.size() <= most_left_over) found.push_back(balance);
}

bool has_classic_boxes(const Grid& grid) {
  for (const House box : all_boxes) {
    if (grid.cells_of(box) != cells_of(box)) return false;
  }
  return true;
}

std::vector<Balance> leftover_balances(const Grid& grid) {
  std::vector<Balance> found;
  for (const HouseKind kind : {HouseKind::row, HouseKind::column}) {
    for (int first = 0; first < 9; ++first) {
      Houses lines;
      for (int last = first; last < std::min(first + 6, 9); ++last) {
        lines |= House(kind, last);
        if (!has_classic_boxes(grid)) add_leftovers(grid, lines, false, found);
        if (lines.size() > 1) add_leftovers(grid, lines, true, found);
      }
    }
  }
  std::ranges::stable_sort(found, {}, [](const Balance& sides) { return sides[0].own.size(); });
  return found;
}

/// Phistomefel's own ring first, and then the rings with their rows or columns moved.
std::vector<Balance> ring_balances(const Grid& grid) {
  std::vector<Balance> found;
  if (!has_classic_boxes(grid)) return found;
  const auto add = [&](int top, int bottom, int left, int right) {
    Houses columns;
    for (const int column : {0, 1, 2, 6, 7, 8}) {
      if (column != left && column != right) columns |= House(HouseKind::column, column);
    }
    const Houses ring{House(HouseKind::row, top), House(HouseKind::row, bottom),
                      House(HouseKind::box, 3), House(HouseKind::box, 5)};
    found.push_back(balance_of(grid, columns, {.houses = ring}));
  };
  for (const int top : {2, 1, 0}) {
    for (const int bottom : {6, 7, 8}) {
      for (const int left : {2, 1, 0}) {
        for (const int right : {6, 7, 8}) add(top, bottom, left, right);
      }
    }
  }
  return found;
}

std::string names_of(const Grid& grid, const HouseSet& set) {
  Words names;
  if (set.houses) names.push_back(house_list(set.houses));
  for (const Region region : set.regions) {
    names.push_back(phrase_with_cells(grid.rules(), grid.rules().region(region)));
  }
  return joined(names);
}

/// Says why the two sides hold the same digits. The proof is that the host's houses hold these.
void explain_balance(Explanation& why, const Position& position, const HouseSet& host,
                     const HouseSet& guest, Digits digits) {
  const Grid& grid = position.grid;
  why.rests_on(digits, host.houses);
  for (const Digit digit : digits) {
    for (const Region region : host.regions) why.rests_on(Truth(digit, region));
  }
  why.mark("base", grid.candidates(digits, host.own), host.houses);
  why.mark("cover", {}, guest.houses);
  why.notation("{} = {}", forum::cells(host.own, grid), forum::cells(guest.own, grid));
  if (!why.wants_text()) return;
  const bool is_one = host.houses.size() + host.regions.size() == 1;
  why.say("{} {} the same digits as {}.", capitalised(names_of(grid, host)),
          is_one ? "holds" : "hold", names_of(grid, guest));
  why.say("Without the cells that they share, one side is {}, and the other is {}.", host.own,
          guest.own);
}

/// The side `guest` cannot have a digit that the side `host` lacks.
void remove_absent(const Position& position, const HouseSet& host, const HouseSet& guest,
                   Report& report) {
  const Digits absent =
      position.grid.digits(guest.own & position.open) - position.possible_in(host.own).digits();
  // Each digit adds a truth for each house, and a reader has to check them all.
  const int house_count = host.houses.size() + static_cast<int>(host.regions.size());
  for (Digits rest = absent; rest;) {
    Digits digits = rest.pop();
    while (rest && (digits.size() + 1) * house_count <= most_truths) digits |= rest.pop();
    report.eliminate(Candidates(digits, guest.own & position.open), [&](Explanation& why) {
      explain_balance(why, position, host, guest, digits);
      why.say("The first side has no {}, so the second has none.", either(digits));
    });
  }
}

/// The side `host` must hold the digit as often as the side `guest` is known to.
void match_known(const Position& position, const HouseSet& host, const HouseSet& guest, Digit digit,
                 Report& report) {
  const Grid& grid = position.grid;
  const Cells known = position.possible[digit] - position.open;
  if (!known.meets(guest.own)) return;
  const Cells homes = position.possible[digit] & position.open & host.own;
  const int lacking = (known & guest.own).size() - (known & host.own).size();
  const bool fits_once = homes && first_group(homes, grid) == homes;
  const auto explain_start = [&](Explanation& why) {
    explain_balance(why, position, host, guest, digit);
    why.rests_on(known & guest.own);
    why.say("The second side has {} in {}.", digit, known & guest.own);
    if (known.meets(host.own)) why.say("The first has {} in {}.", digit, known & host.own);
  };
  if (lacking == (fits_once ? 1 : homes.size())) {
    report.eliminate(digit, guest.own & position.open, [&](Explanation& why) {
      explain_start(why);
      if (homes.empty()) {
        why.say("It has room for no further {}.", digit);
      } else {
        why.say("The first can match that only with {}, and has room for no more.",
                any_of({digit, homes}));
      }
      why.say("So the second has no further {}.", digit);
    });
  }
  if (lacking <= 0 || homes.empty()) return;
  const auto explain_need = [&](Explanation& why) {
    explain_start(why);
    why.say("So the first needs {} {}, which can go only in {}.",
            known.meets(host.own) ? "another" : "its own", digit, either(homes));
  };
  if (homes.size() == 1) {
    report.place(digit, homes.first(), explain_need);
    return;
  }
  report.eliminate(digit, grid.common_peers(homes), [&](Explanation& why) {
    explain_need(why);
    why.say("No cell that sees them all can be {}.", digit);
    name_rules(why, {digit, homes}, {digit, grid.homes(digit) & grid.common_peers(homes)});
  });
}

template <auto BalancesOf>
void find_equal_sets(const Grid& grid, Scratch& scratch, Report& report) {
  auto& balances = scratch.get<std::optional<std::vector<Balance>>>();
  if (!balances) balances = BalancesOf(grid);
  const Position position(grid);
  for (const auto& [one, other] : *balances) {
    for (const Digit digit : all_digits) {
      match_known(position, one, other, digit, report);
      match_known(position, other, one, digit, report);
    }
    remove_absent(position, one, other, report);
    remove_absent(position, other, one, report);
    if (!report.more()) return;
  }
}

/// Equal digits have equal totals, so the sums that lie on either side can be taken away.
std::vector<Leftover> ring_sums(const Grid& grid) {
  std::vector<std::vector<Term>> areas;
  for (const auto& [columns, ring] : ring_balances(grid)) {
    areas.emplace_back();
    for (const House house : ring.houses) areas.back().push_back(term_of(house));
    for (const House house : columns.houses) areas.back().push_back(term_of(house, -1));
  }
  return leftovers_of(grid, areas, 16);
}

void find_set_equivalence(const Grid& grid, Scratch& scratch, Report& report) {
  find_equal_sets<ring_balances>(grid, scratch, report);
  auto& derived = scratch.get<DerivedSums>();
  if (!derived.sums) derived.sums = ring_sums(grid);
  derived.narrow(grid, 16, [](const Leftover&) { return "Set Equivalence"; }, report);
}

}  // namespace

constexpr Technique law_of_leftovers = for_variants<find_equal_sets<leftover_balances>>({
    .id = "law-of-leftovers",
    .name = "Law of Leftovers",
    .summary = "The cells that stick out of some lines hold the digits that their "
               "boxes leave out.",
    .difficulty = 3.3,
});

constexpr Technique set_equivalence = for_variants<find_set_equivalence>({
    .id = "set-equivalence",
    .name = "Set Equivalence",
    .summary = "A ring of 16 cells holds the same digits as four corners, as "
               "Phistomefel's does.",
    .difficulty = 5.0,
});

}  // namespace clues
