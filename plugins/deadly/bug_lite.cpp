// BUG-Lite: a bivalue universal grave in part of the grid. Each of its cells has two digits, and
// each digit is twice or not at all in each house. If a solution kept to it, taking the other digit
// in every cell would give a second one. So one of the cells holds a further digit: a guardian.
// The swap could break a rule, so the pattern keeps off the cells that a condition binds.
#include "deadly.hpp"

namespace deadly {
namespace {

constexpr auto lite_cells = integer_option("max_cells", 12, 6, 20, "The most cells in a pattern.");
constexpr auto lite_guardians =
    integer_option("max_guardians", 3, 1, 4, "The most guardians of a pattern.");

/// Part of a grave.
struct Partial {
  Candidates pattern;
  Digits digits;
  Candidates allowed;             ///< What may still join it.
  Table<Digit, Houses> unpaired;  ///< The houses that have the digit just once.
  int spare_cells = 0;
  int spare_guardians = 0;
};

class LiteSearch {
 public:
  LiteSearch(const Grid& grid, Report& report) : grid_(grid), report_(report) {
    with_guardians_[0] = grid.bivalue_cells();
    with_guardians_[1] = with_guardians_[0] | grid.cells_with_count<3>();
    with_guardians_[2] = with_guardians_[1] | grid.cells_with_count<4>();
    with_guardians_[3] = with_guardians_[2] | grid.cells_with_count<5>();
    with_guardians_[4] = with_guardians_[3] | grid.cells_with_count<6>();
  }

  /// Each grave is found from its first bivalue cell.
  std::vector<Guarded> run(int most_cells, int most_guardians) {
    Cells untried = grid_.unsolved() - grid_.rules().bound_cells();
    for (const Cell start : grid_.bivalue_cells() & untried) {
      add({.allowed = grid_.candidates(untried),
           .spare_cells = most_cells,
           .spare_guardians = most_guardians},
          start, grid_.digits(start));
      untried -= start;
    }
    return std::move(found_);
  }

 private:
  /// A position with very many bivalue cells has more graves than anyone could want.
  static constexpr int most_tries = 200'000;
  static constexpr int tries_between_polls = 1000;

  void add(Partial grave, Cell cell, Digits pair) {
    ++tries_;
    if (tries_ > most_tries || (tries_ % tries_between_polls == 0 && !report_.poll())) return;
    --grave.spare_cells;
    grave.digits |= pair;
    grave.spare_guardians -= (grid_.digits(cell) - pair).size();
    grave.allowed -= {all_digits, cell};
    for (const Digit digit : pair) {
      grave.pattern[digit] |= cell;
      grave.allowed[digit] -= cells_of(grave.unpaired[digit] & houses_of(cell));
      grave.unpaired[digit] ^= houses_of(cell);
    }
    pair_up(grave);
  }

  /// Gives a partner to the unpaired candidate that has the fewest to choose from.
  void pair_up(const Partial& grave) {
    const Cells affordable =
        grave.spare_cells > 0 ? with_guardians_[grave.spare_guardians] : Cells();
    Digit needed;
    Cells partners = all_cells;
    for (const Digit digit : grave.digits) {
      for (const House house : grave.unpaired[digit]) {
        const Cells cells = grave.allowed[digit] & affordable & cells_of(house);
        if (cells.empty()) return;
        if (cells.size() < partners.size()) std::tie(needed, partners) = std::pair(digit, cells);
      }
    }
    if (partners == all_cells) {
      // With two digits it would be a unique loop.
      if (grave.digits.size() > 2) found_.push_back(Guarded::deadly(grid_, grave.pattern));
      return;
    }
    for (const Cell cell : partners) {
      for (const Digit second : grid_.digits(cell) - needed) {
        if (grave.allowed[second].contains(cell) && report_.more())
          add(grave, cell, {needed, second});
      }
    }
  }

  const Grid& grid_;
  Report& report_;
  /// By a number of guardians, the cells that would bring no more than that.
  std::array<Cells, 5> with_guardians_;
  std::vector<Guarded> found_;
  int tries_ = 0;
};

void explain_lite(Explanation& why, const Guarded& guarded) {
  const Candidates& pattern = guarded.pattern;
  std::string told;
  std::string short_form;
  for (const auto [one, other] : pairs(pattern.digits())) {
    const Cells cells = pattern[one] & pattern[other];
    if (cells.empty()) continue;
    told += text("{}{} in {}", told.empty() ? "" : "; ", braced({one, other}), cells);
    short_form +=
        text("{}{}", short_form.empty() ? "" : ",", forum::candidates({one, other}, cells));
  }
  why.say("Take {}.", told);
  why.say("Each of these digits is there twice or not at all in each house.");
  why.say("If the cells held only these, taking the other digit in each would give another");
  why.say("solution, but the puzzle has only one.");
  why.mark("deadly pattern", pattern);
  why.notation("{}", short_form);
}

void find_lite(const Grid& grid, const Options& options, Scratch& scratch, Report& report) {
  report_guarded(grid, "BUG-Lite",
                 LiteSearch(grid, report).run(options[lite_cells], options[lite_guardians]),
                 options[deadly_rules], scratch, report, explain_lite);
}

}  // namespace

constexpr Technique bug_lite = technique<find_lite, lite_cells, lite_guardians, deadly_rules>({
    .id = "bug-lite",
    .name = "BUG-Lite",
    .summary = "Some cells cannot hold just two digits each, with each digit twice in a house.",
    .difficulty = 5.6,
    .assumes_unique = true,
    .with_added_rules = true,
});

}  // namespace deadly
