// A sum that follows from adding up houses and the rules' sums: the rule of 45.
#pragma once

#include <dedoku/sdk/rules/filter.hpp>

namespace dedoku::sdk {

inline constexpr int house_total = 45;

/// The digits of the cells, each times its weight, add up to the total.
struct Equation {
  Table<Cell, int> weights;
  Cells cells;  ///< Those whose weight is not 0.
  int total = 0;

  void add(const Grid& grid, Term term) {
    if (term.is_house != 0) {
      add_house(grid.cells_of(House::from_index(static_cast<int>(term.index))), term.times);
      return;
    }
    const Condition condition = grid.rules().conditions()[term.index];
    if (!condition.is_sum()) {
      add_house(condition.cells(), term.times);
      return;
    }
    for (int place = 0; place < condition.length(); ++place) {
      add(condition.cell(place), term.times * condition.weight(place));
    }
    total += term.times * condition.total();
  }

 private:
  void add(Cell cell, int weight) {
    weights[cell] += weight;
    cells |= cell;
    if (weights[cell] == 0) cells -= cell;
  }
  void add_house(Cells house, int times) {
    for (const Cell cell : house) add(cell, times);
    total += times * house_total;
  }
};

[[nodiscard, gnu::noinline]] inline Filtered filter(const Equation& equation,
                                                    const Geometry& geometry, Domains& domains) {
  return detail::SumFilter(equation.weights, geometry, domains).run(equation.cells, equation.total);
}

}  // namespace dedoku::sdk
