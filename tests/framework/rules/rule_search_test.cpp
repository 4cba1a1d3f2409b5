// The brute force under rules, against a search that deduces nothing.
#include <gtest/gtest.h>

#include <dedoku/sdk/rules.hpp>
#include <set>

#include "core/generation/random_puzzles.hpp"
#include "core/rules/tables.hpp"
#include "core/search/rule_solutions.hpp"

namespace dedoku::rule_search_test {
namespace {

using namespace sdk;
using generation::Random;
using search::Values;
using Order = rules::PerCell<std::uint8_t>;

/// Random rules of every kind of condition, which a random solution meets.
class Variant {
 public:
  /// With `is_killer`, cages cover the board.
  Variant(int seed, bool is_killer)
      : random_(7, seed), solution_(generation::random_solution(random_)) {
    if (seed % 3 == 0) trade_between_boxes();
    for (Cells free = all_cells; is_killer && free;) free -= add_cage(free.first(), free);
    for (int count = is_killer ? 0 : 1 + random_.below(8); count > 0; --count) add_any_condition();
    tables_.derive();
  }

  [[nodiscard]] Rules rules() const { return Rules(&tables_); }
  [[nodiscard]] const Values& solution() const { return solution_; }

  /// The solution, with further digits in so many cells.
  Candidates position(int open_cells, int most_further_digits) {
    Candidates possible;
    for (const Cell cell : all_cells) possible.insert({digit_of(cell), cell});
    for (Cells open; open.size() < open_cells;) {
      const Cell cell = random_.pick(all_cells - open);
      open |= cell;
      for (int count = random_.below(most_further_digits + 1); count > 0; --count) {
        possible.insert({random_.pick(all_digits), cell});
      }
    }
    return possible;
  }

 private:
  [[nodiscard]] Digit digit_of(Cell cell) const { return Digit(solution_[cell.index()]); }
  [[nodiscard]] Cells homes_of(Digit digit) const {
    Cells homes;
    for (const Cell cell : all_cells) homes |= digit_of(cell) == digit ? Cells(cell) : Cells();
    return homes;
  }
  static Order order_of(Cells cells) {
    Order order;
    for (const Cell cell : cells) order.push_back(cell.index());
    return order;
  }

  void trade_between_boxes() {
    for (int trades = 0; trades < 6; ++trades) {
      const Cells homes = homes_of(random_.pick(all_digits));
      const Cell one = random_.pick(homes);
      std::swap(tables_.box_of[one], tables_.box_of[random_.pick(homes)]);
    }
  }

  Cells add_cage(Cell first, Cells free) {
    Cells cage;
    Cells border = first;
    for (int size = 2 + random_.below(4); cage.size() < size && border.meets(free);) {
      const Cell cell = random_.pick(border & free);
      cage |= cell;
      border |= neighbours_of(cell);
      free -= homes_of(digit_of(cell));
    }
    tables_.add_condition({.order = order_of(cage)});
    add_sum(cage, {1});
    return cage;
  }

  void add_sum(Cells cells, const std::vector<int>& weights) {
    rules::ConditionData sum{.kind = DEDOKU_CONDITION_SUM, .order = order_of(cells)};
    for (const Cell cell : cells) {
      sum.weights.push_back(weights[random_.below(static_cast<int>(weights.size()))]);
      sum.total += sum.weights.back() * digit_of(cell).value();
    }
    tables_.add_condition(sum);
  }

  /// The digits, read as a number, leave the remainder that they do in the solution.
  void add_relation(const Order& order) {
    struct Remainder {
      std::uint64_t divisor;
      std::uint64_t wanted;
      std::size_t length;
    } remainder{3U + 4U * random_.below(3), 0, order.size()};
    for (const int cell : order) {
      remainder.wanted = (10 * remainder.wanted + solution_[cell]) % remainder.divisor;
    }
    const auto advance = [](void* context, std::uint64_t* state, std::uint32_t place,
                            std::uint32_t digit) -> std::uint32_t {
      const auto& [divisor, wanted, length] = *static_cast<const Remainder*>(context);
      *state = (10 * *state + digit) % divisor;
      return place + 1 < length || *state == wanted ? 1 : 0;
    };
    tables_.add_condition({.kind = DEDOKU_CONDITION_RELATION,
                           .order = order,
                           .table = tabulator_.tabulate({0, advance, &remainder}, order.size())});
  }

  void add_any_condition() {
    const Cells house = cells_of(random_.pick(all_houses));
    const Cells area = random_.below(2) == 0 ? house : house | cells_of(random_.pick(all_houses));
    Cells cells;
    for (const int size = 1 + random_.below(7); cells.size() < size;) cells |= random_.pick(area);
    Order order = order_of(cells);
    const int kind = random_.below(6);
    if (kind == 0) add_cage(cells.first(), all_cells);
    if (kind == 1) add_sum(cells, {1});
    if (kind == 2) add_sum(cells, {1, 1, 1, -1, 2, -10});
    if (kind == 3 && random_.below(3) == 0) order.push_back(order.front());
    if (kind == 3) add_relation(order);
    if (kind == 4) {
      const Cell cell = cells.first();
      add_relation(order_of({cell, random_.pick(neighbours_of(cell))}));
    }
    if (kind == 5) {
      Cells region;
      for (const Digit digit : all_digits) region |= random_.pick(homes_of(digit));
      tables_.add_condition({.order = order_of(region)});
    }
  }

  Random random_;
  Values solution_;
  rules::Tables tables_;
  rules::Tabulator tabulator_;
};

bool meets_rules(const Values& values, Rules rules) {
  const auto digit_of = [&values](Cell cell) { return Digit(values[cell.index()]); };
  const Geometry geometry(*rules.raw()->geometry);
  for (const House house : all_houses) {
    Digits seen;
    for (const Cell cell : geometry.cells_of(house)) seen |= digit_of(cell);
    if (seen != all_digits) return false;
  }
  return std::ranges::all_of(rules.conditions(),
                             [&](Condition condition) { return condition.is_met(digit_of); });
}

/// Fills the cell with the fewest digits in each way, and looks at the conditions only at the end.
void list_plainly(const Domains& domains, Cells open, Rules rules, std::multiset<Values>& found) {
  if (open.empty()) {
    Values values;
    for (const Cell cell : all_cells) values[cell.index()] = domains[cell].first().value();
    if (meets_rules(values, rules)) found.insert(values);
    return;
  }
  Cell chosen = open.first();
  for (const Cell cell : open) {
    if (domains[cell].size() < domains[chosen].size()) chosen = cell;
  }
  for (const Digit digit : domains[chosen]) {
    Domains next = domains;
    next[chosen] = digit;
    for (const Cell peer : Geometry(*rules.raw()->geometry).peers(chosen)) next[peer] -= digit;
    list_plainly(next, open - chosen, rules, found);
  }
}

std::multiset<Values> solutions_of(const Candidates& possible, Rules rules) {
  const search::KeepGoing always;
  search::RuleSolutions solutions(rules, always);
  solutions.begin(possible);
  std::multiset<Values> found;
  while (const auto solution = solutions.next()) found.insert(*solution);
  return found;
}

TEST(RuleSearch, GivesEachSolutionOfAPlainSearchOnce) {
  int with_several = 0;
  int with_none = 0;
  for (int seed = 0; seed < 150; ++seed) {
    Variant variant(seed, seed % 10 == 0);
    Candidates possible = variant.position(60, 30);
    if (seed % 4 == 0) possible.erase({Digit(variant.solution()[0]), Cell()});
    std::multiset<Values> expected;
    list_plainly(domains_of(possible), all_cells, variant.rules(), expected);
    ASSERT_EQ(solutions_of(possible, variant.rules()), expected) << seed;
    with_several += static_cast<int>(expected.size() > 1);
    with_none += static_cast<int>(expected.empty());
  }
  EXPECT_GT(with_several, 15);
  EXPECT_GT(with_none, 10);
}

TEST(RuleSearch, NoFilterLosesASolution) {
  for (int seed = 0; seed < 120; ++seed) {
    Variant variant(seed, seed % 8 == 0);
    search::RulePropagator propagator(variant.rules());
    ASSERT_TRUE(propagator.add_implied_sums() || seed % 8 != 0) << seed;
    for (int round = 0; round < 15; ++round) {
      search::CellDigits board(variant.position(81, 2 + 2 * round));
      ASSERT_TRUE(propagator.propagate(board, all_cells).empty()) << seed;
      for (const Cell cell : all_cells) {
        ASSERT_TRUE(board[cell].contains(Digit(variant.solution()[cell.index()]))) << seed;
      }
    }
  }
}

// These are hard enough for the implied sums, and for new starts.
TEST(RuleSearch, SolvesKillersWithoutGivens) {
  for (int seed = 1; seed <= 10; ++seed) {
    const Variant variant(seed, true);
    const std::multiset<Values> found = solutions_of(Candidates::all(), variant.rules());
    EXPECT_EQ(found.count(variant.solution()), 1U) << seed;
    for (const Values& values : found) {
      ASSERT_TRUE(found.count(values) == 1 && meets_rules(values, variant.rules())) << seed;
    }
  }
}

TEST(RuleSearch, EndsWhenItsWorkIsSpentOrItIsToldTo) {
  const Variant variant(1, false);
  const search::KeepGoing always;
  const search::KeepGoing never = [] { return false; };
  search::RuleSolutions limited(variant.rules(), always, 500);
  search::RuleSolutions cancelled(variant.rules(), never);
  for (search::RuleSolutions* solutions : {&limited, &cancelled}) {
    solutions->begin(Candidates::all());
    while (solutions->next()) ASSERT_LE(solutions->work(), 500U);
    EXPECT_TRUE(solutions->has_given_up());
  }
}

}  // namespace
}  // namespace dedoku::rule_search_test
