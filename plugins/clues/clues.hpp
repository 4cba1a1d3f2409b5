// What the techniques on a variant's conditions share.
#pragma once

#include <dedoku/sdk.hpp>
#include <dedoku/sdk/notation.hpp>
#include <dedoku/sdk/notation/rules.hpp>
#include <dedoku/sdk/rules/equation.hpp>
#include <functional>
#include <vector>

namespace clues {

using namespace dedoku::sdk;

/// What a reader can be asked to check in one step.
inline constexpr int most_truths = 12;

/// A grid, in which a cell with one candidate counts as solved.
struct Position {
  explicit Position(const Grid& from) : grid(from), domains(domains_of(from)) {
    possible = grid.candidates();
    for (const Digit digit : all_digits) possible[digit] |= grid.solved_with(digit);
    open = grid.unsolved() - grid.cells_with_count<1>();
  }
  [[nodiscard]] Candidates possible_in(Cells cells) const {
    return possible & Candidates(all_digits, cells);
  }

  Grid grid;
  Domains domains;
  Candidates possible;  ///< The candidates, and the digits of the solved cells.
  Cells open;
};

/// Skips a search that reads only some cells, if they are as they were when it last found nothing.
class DrySearches {
 public:
  template <class Search>
  void run(std::size_t index, const Position& position, Cells cells, Report& report,
           const Search& search) {
    if (index >= dry_at_.size()) dry_at_.resize(index + 1);
    const Candidates now = position.possible_in(cells);
    if (now == dry_at_[index] || !report.more()) return;
    const int offered = report.offered();
    search();
    if (report.more() && report.offered() == offered) dry_at_[index] = now;
  }

 private:
  std::vector<Candidates> dry_at_;
};

[[nodiscard]] inline Digit highest_of(Digits digits) {
  return Digit(static_cast<int>(std::bit_width(digits.bits())));
}

/// Whether each of its cells counts once, as in a cage.
[[nodiscard]] inline bool is_plain_total(const Equation& equation) {
  return std::ranges::count(equation.weights.values, 1) == equation.cells.size();
}

/// Declares a technique that holds under any rules, and needs some.
template <auto Find, const auto&... Declared>
[[nodiscard]] constexpr Technique for_variants(TechniqueInfo info) {
  info.with_added_rules = info.with_other_boxes = info.skips_classic = true;
  return technique<Find, Declared...>(info);
}

extern const Technique rule_filter;
extern const Technique needed_digit;
extern const Technique innies_outies;
extern const Technique combined_sums;
extern const Technique law_of_leftovers;
extern const Technique clue_exclusion;
extern const Technique class_colouring;
extern const Technique region_fish;
extern const Technique clue_interaction;
extern const Technique set_equivalence;

}  // namespace clues
