#include "core/search/variant/demands.hpp"

#include <dedoku/sdk/board.hpp>
#include <dedoku/sdk/rules/leftovers.hpp>

namespace dedoku::search {
namespace {

/// Leftovers of more cells cost more than they prune.
constexpr int most_leftover_cells = 6;

std::span<const sdk::Digits> sets_of_size(int size) {
  static const auto by_size = [] {
    std::array<std::vector<sdk::Digits>, sdk::Cell::count + 1> sets;
    for (std::uint32_t bits = 0; bits <= sdk::all_digits.bits(); ++bits) {
      sets.at(std::popcount(bits)).push_back(sdk::Digits::from_bits(bits));
    }
    return sets;
  }();
  return by_size.at(size);
}

/// Whether the first cell shares a condition of two cells with each of the others.
bool are_partners(sdk::Cells cells, sdk::Rules rules) {
  return (cells - cells.first()).within(rules.partners(cells.first()));
}

/// The digits of another cell that can hold together with the candidate.
sdk::Digits digits_left(sdk::Candidate candidate, sdk::Cell other, sdk::Rules rules) {
  const dedoku_cells* rivals = &rules.raw()->conflicts[sdk::Digit::count * candidate.index()];
  std::uint32_t ruled_out = 0;
#pragma GCC unroll 9
  for (int index = 0; index < sdk::Digit::count; ++index) {
    ruled_out |= (rivals[index].bits[other.index() / 64] >> other.index() % 64 & 1U) << index;
  }
  return sdk::all_digits - sdk::Digits::from_bits(ruled_out);
}

/// A cage of the sets of digits that pass the test, and that no conflict of the rules forbids. Two
/// digits are forbidden together only if they conflict in whichever two of the cells they stand.
template <class Test>
Demand cage_of(sdk::Cells cells, sdk::Rules rules, const Test& test) {
  sdk::Table<sdk::Digit, sdk::Digits> forbidden;
  if (are_partners(cells, rules)) {
    for (const sdk::Digit digit : sdk::all_digits) {
      forbidden[digit] = sdk::all_digits - digit;
      for (const sdk::Cell cell : cells) {
        for (const sdk::Cell other : cells - cell) {
          if (forbidden[digit]) forbidden[digit] -= digits_left({digit, cell}, other, rules);
        }
      }
    }
  }
  std::vector<sdk::Digits> sets;
  for (const sdk::Digits set : sets_of_size(cells.size())) {
    if (!test(set)) continue;
    sdk::Digits ruled_out;
    for (const sdk::Digit digit : set) ruled_out |= forbidden[digit];
    if (!set.meets(ruled_out)) sets.push_back(set);
  }
  return {cells, CageFilter(cells, sets)};
}

/// Parts the cells into groups that see each other and share a weight, the largest first.
std::vector<sdk::Cells> groups_of(const sdk::Equation& equation, const sdk::Geometry& geometry) {
  std::vector<sdk::Cells> groups;
  for (sdk::Cells rest = equation.cells; rest; rest -= groups.back()) {
    sdk::Cells alike;
    for (const sdk::Cell cell : rest) {
      if (equation.weights[cell] == equation.weights[rest.first()]) alike |= cell;
    }
    sdk::Cells largest;
    for (; alike.size() > largest.size(); alike.drop_first()) {
      const sdk::Cells group = first_group(alike, geometry);
      if (group.size() > largest.size()) largest = group;
    }
    groups.push_back(largest);
  }
  return groups;
}

Demand demand_of(const sdk::Equation& equation, const sdk::Grid& grid) {
  const std::vector<sdk::Cells> groups = groups_of(equation, grid);
  // One of no cells is a plain contradiction, which any change must bring to light.
  if (groups.size() != 1) {
    return {equation.cells ? equation.cells : sdk::all_cells, SumFilter(equation, groups)};
  }
  const int weight = equation.weights[equation.cells.first()];
  return cage_of(equation.cells, grid.rules(),
                 [&](sdk::Digits set) { return weight * sum_of(set) == equation.total; });
}

}  // namespace

bool has_classic_boxes(const sdk::Geometry& geometry) {
  for (const sdk::House box : sdk::all_boxes) {
    if (geometry.cells_of(box) != sdk::cells_of(box)) return false;
  }
  return true;
}

std::vector<Demand> stated_demands(const sdk::Grid& grid) {
  const sdk::Rules rules = grid.rules();
  std::vector<Demand> demands;
  for (const sdk::House house : has_classic_boxes(grid) ? sdk::Houses() : sdk::all_houses) {
    demands.push_back({grid.cells_of(house), HouseFilter(grid.cells_of(house))});
  }
  for (const sdk::Condition condition : rules.conditions()) {
    const sdk::Cells cells = condition.cells();
    if (condition.is_region()) {
      demands.push_back({cells, HouseFilter(cells)});
    } else if (condition.is_different()) {
      // Its peers say all, unless its cells are too many or are related in pairs as well.
      if (cells.size() > sdk::Digit::count || (cells.size() > 2 && are_partners(cells, rules))) {
        demands.push_back(cage_of(cells, rules, [](sdk::Digits) { return true; }));
      }
    } else if (condition.is_sum()) {
      sdk::Equation equation;
      equation.add(grid, term_of(condition));
      demands.push_back(demand_of(equation, grid));
    } else if (!condition.is_in_conflicts()) {
      demands.push_back({cells, RelationFilter(condition, grid)});
    }
  }
  return demands;
}

std::vector<Demand> implied_demands(const sdk::Grid& grid) {
  static const auto classic_areas = sdk::detail::areas_of(sdk::Board().grid());
  const bool has_classic_houses = has_classic_boxes(grid) && grid.rules().regions().empty();
  std::vector<Demand> demands;
  for (const sdk::Leftover& leftover : has_classic_houses
                                           ? leftovers_of(grid, classic_areas, most_leftover_cells)
                                           : leftovers_of(grid, most_leftover_cells)) {
    demands.push_back(demand_of(leftover.equation, grid));
  }
  return demands;
}

}  // namespace dedoku::search
