// The rule of 45. Some houses add up to 45 each. Take away the sums that lie in them, and a few
// cells are left over, inside the houses (innies) or outside them (outies), with a known total.
#pragma once

#include <dedoku/sdk/rules/equation.hpp>

namespace dedoku::sdk {

struct Leftover {
  std::vector<Term> terms;  ///< The houses, then the sums.
  Equation equation{};      ///< All terms added up.
};

namespace detail {

/// Each region, each run of rows or of columns, and each set of boxes that hang together.
inline std::vector<std::vector<Term>> areas_of(const Grid& grid) {
  std::vector<std::vector<Term>> areas;
  for (const Condition region : grid.rules().regions()) areas.push_back({term_of(region)});
  for (const HouseKind kind : {HouseKind::row, HouseKind::column}) {
    for (int first = 0; first < 9; ++first) {
      std::vector<Term> run;
      for (int last = first; last < 9; ++last) {
        run.push_back(term_of(House(kind, last)));
        areas.push_back(run);
      }
    }
  }
  Table<House, Houses> touching;
  for (const Cell cell : all_cells) {
    for (const int step : {1, 9}) {
      if (cell.index() + step >= Cell::count || (step == 1 && cell.index() % 9 == 8)) continue;
      const Houses two{grid.box_of(cell), grid.box_of(Cell::from_index(cell.index() + step))};
      for (const House box : two) touching[box] |= two;
    }
  }
  for (std::uint32_t bits = 1; bits < 511; ++bits) {
    const Houses boxes = Houses::from_bits(bits << 18U);
    Houses joined = boxes.first();
    for (Houses before; joined != before;) {
      before = joined;
      for (const House box : before) joined |= touching[box] & boxes;
    }
    if (joined != boxes) continue;
    areas.emplace_back();
    for (const House box : boxes) areas.back().push_back(term_of(box));
  }
  std::ranges::stable_sort(areas, {}, &std::vector<Term>::size);
  return areas;
}

/// Some of the cells that an area's terms leave, quickly: those that are only added or only taken.
inline Cells uncancelled_cells(const Grid& grid, std::span<const Term> area) {
  Cells added;
  Cells taken;
  for (const Term term : area) {
    (term.times > 0 ? added : taken) |=
        term.is_house != 0 ? grid.cells_of(House::from_index(static_cast<int>(term.index)))
                           : grid.rules().conditions()[term.index].cells();
  }
  return added ^ taken;
}

/// Takes away each sum that cancels more cells than it adds among the `unwanted` ones, with the
/// sign that cancels more.
inline void take_away_sums(const Grid& grid, std::span<const Condition> sums, Cells unwanted,
                           Leftover& leftover) {
  const Equation& equation = leftover.equation;
  for (const Condition sum : sums) {
    if (!sum.cells().meets(equation.cells)) continue;
    int alike = 0;
    int opposite = 0;
    for (int place = 0; place < sum.length(); ++place) {
      alike += static_cast<int>(equation.weights[sum.cell(place)] == sum.weight(place));
      opposite += static_cast<int>(equation.weights[sum.cell(place)] == -sum.weight(place));
    }
    if (std::max(alike, opposite) <= ((sum.cells() - equation.cells) & unwanted).size()) continue;
    leftover.terms.push_back(term_of(sum, alike >= opposite ? -1 : 1));
    leftover.equation.add(grid, leftover.terms.back());
  }
}

}  // namespace detail

/// The distinct leftovers of these areas, each a list of houses, that have at most so many cells.
[[nodiscard, gnu::noinline]] inline std::vector<Leftover> leftovers_of(
    const Grid& grid, const std::vector<std::vector<Term>>& areas, int most_cells) {
  std::vector<Condition> sums;
  Cells summed;
  for (const Condition condition : grid.rules().conditions()) {
    if (!condition.is_sum()) continue;
    sums.push_back(condition);
    summed |= condition.cells();
  }
  std::vector<Leftover> found;
  if (sums.empty()) return found;
  std::vector<Condition> inside;
  std::vector<Condition> crossing;
  Leftover innies;
  Leftover outies;
  for (const std::vector<Term>& area : areas) {
    if ((detail::uncancelled_cells(grid, area) - summed).size() > most_cells) continue;
    const auto keep_if_new = [&](const Leftover& leftover) {
      const Equation& equation = leftover.equation;
      const auto is_same = [&equation](const Leftover& earlier) {
        return earlier.equation.cells == equation.cells &&
               std::abs(earlier.equation.total) == std::abs(equation.total);
      };
      const bool says_nothing =
          leftover.terms.size() == area.size() || (equation.cells.empty() && equation.total == 0);
      if (says_nothing || equation.cells.size() > most_cells) return;
      if (std::ranges::none_of(found, is_same)) found.push_back(leftover);
    };
    innies.terms = area;
    innies.equation = {};
    for (const Term term : area) innies.equation.add(grid, term);
    const Cells whole = innies.equation.cells;
    inside.clear();
    crossing.clear();
    for (const Condition sum : sums) {
      (sum.cells().within(whole) ? inside : crossing).push_back(sum);
    }
    detail::take_away_sums(grid, inside, all_cells, innies);
    keep_if_new(innies);
    // Of the sums that stick out: first those that lie mostly inside, then all.
    for (const Cells unwanted : {all_cells, whole}) {
      outies = innies;
      detail::take_away_sums(grid, crossing, unwanted, outies);
      keep_if_new(outies);
    }
  }
  return found;
}

/// The same for the usual areas, those of the fewest houses first. They depend on the rules alone,
/// so keep them for as long as Rules::serial() stays the same.
[[nodiscard]] inline std::vector<Leftover> leftovers_of(const Grid& grid, int most_cells) {
  const bool has_sums = std::ranges::any_of(grid.rules().conditions(), &Condition::is_sum);
  return has_sums ? leftovers_of(grid, detail::areas_of(grid), most_cells)
                  : std::vector<Leftover>();
}

}  // namespace dedoku::sdk
