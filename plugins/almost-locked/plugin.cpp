// Almost Locked Candidates: a line meets a box. Outside the intersection, one of them has N - 1
// cells with only N digits, and the other has those digits in only N - 1 cells. The second house
// must put at least one of the digits in the intersection, and the first has room there for only
// one. So the first house's other cells lose the digits, and the second's N - 1 cells hold the
// rest.
#include <dedoku/sdk.hpp>
#include <dedoku/sdk/changes.hpp>
#include <dedoku/sdk/digit_sets.hpp>
#include <dedoku/sdk/notation.hpp>
#include <dedoku/sdk/screens/quick_tests.hpp>

namespace almost_locked {
namespace {

using namespace dedoku::sdk;

constexpr auto max_digits =
    integer_option("max_digits", 3, 2, 4, "The most digits: 2 for a pair, 3 for a triple");

constexpr std::array<const char*, 3> size_names{"Pair", "Triple", "Quad"};
constexpr std::array<const char*, 3> size_variants{"pair", "triple", "quad"};

/// `naked` are the cells of `naked_house` that have only the digits, and `hidden` the homes of the
/// digits in `hidden_house`. Both lie outside the intersection.
struct AlmostLocked {
  Digits digits;
  House naked_house;
  Cells naked;
  House hidden_house;
  Cells hidden;
};

void explain_almost_locked(Explanation& why, const Grid& grid, const AlmostLocked& pattern) {
  const auto [digits, naked_house, naked, hidden_house, hidden] = pattern;
  const Candidates shared =
      grid.candidates(digits, grid.cells_of(naked_house) & grid.cells_of(hidden_house));
  const auto size = static_cast<std::size_t>(digits.size());
  why.name(text("Almost Locked {}", size_names[size - 2]));
  why.variant(size_variants[size - 2]);
  why.rests_on(naked);
  why.rests_on(digits, hidden_house);
  why.mark("almost naked", grid.candidates(naked), naked_house);
  why.mark("almost hidden", grid.candidates(digits, hidden), hidden_house);
  why.mark("intersection", shared);
  why.notation("{} in {}, {} in {}", forum::candidates(digits, naked, grid),
               forum::houses(naked_house), forum::candidates(digits, hidden, grid),
               forum::houses(hidden_house));
  why.say("Outside {}, {} has {} only in {}, so at least one of them is in {}.", naked_house,
          hidden_house, digits, hidden, either(shared.cells()));
  why.say("{} can only be {}, which leaves just one for the rest of {}.", naked, either(digits),
          naked_house);
  why.say("So that one is in the intersection, and {} has the rest in {}.", hidden_house, hidden);
}

/// The digits that have no more than `most` homes in the house outside the other.
Digits scarce_digits(const Grid& grid, House house, House other, int most) {
  const Cells outside = grid.cells_of(house) - grid.cells_of(other);
  return those_of(all_digits,
                  [&](Digit digit) { return (grid.homes(digit) & outside).size() <= most; });
}

/// `small` are the cells with from two to `size` candidates.
bool try_intersection(const Grid& grid, const CellsByDigits& cells, House naked_house,
                      House hidden_house, int size, Cells small, Report& report) {
  const Cells outside = grid.unsolved(naked_house) - grid.cells_of(hidden_house);
  if ((small & outside).size() < size - 1) return true;
  const Digits scarce = scarce_digits(grid, hidden_house, naked_house, size - 1);
  const Cells pool = cells.with_only(scarce, small & outside);
  if (pool.size() < size - 1) return true;
  return for_each_subset(pool, size - 1, [&](Cells naked) {
    const Digits digits = grid.digits(naked);
    if (digits.size() != size) return true;
    Cells hidden;
    for (const Digit digit : digits) hidden |= grid.homes(digit, hidden_house);
    hidden -= grid.cells_of(naked_house);
    if (hidden.size() != size - 1) return true;
    // Pass over what a single or an intersection would show.
    const Digits shared =
        digits & grid.digits(grid.cells_of(naked_house) & grid.cells_of(hidden_house));
    if (shared.size() < 2 || !digits.within(grid.digits(hidden))) return true;
    const auto explain = [&](Explanation& why) {
      explain_almost_locked(why, grid, {digits, naked_house, naked, hidden_house, hidden});
    };
    return report.eliminate(
        Candidates(digits, outside - naked) | Candidates(all_digits - digits, hidden), explain,
        0.7 * (size - 2));
  });
}

void find_almost_locked(const Grid& grid, const Options& options, Scratch& scratch,
                        Report& report) {
  const std::array with_count{grid.bivalue_cells(), grid.cells_with_count<3>(),
                              grid.cells_with_count<4>()};
  const CellsByDigits cells(grid);
  with_changed_cells(grid, scratch, report, [&](Cells changed) {
    Cells small;
    for (int size = 2; size <= options[max_digits]; ++size) {
      small |= with_count[size - 2];
      for (const House box : all_boxes) {
        for (const House line : grid.crossing(box)) {
          if (!changed.meets(grid.cells_of(box) | grid.cells_of(line))) continue;
          if ((grid.unsolved(box) & grid.cells_of(line)).empty()) continue;
          if (!try_intersection(grid, cells, line, box, size, small, report)) return;
          if (!try_intersection(grid, cells, box, line, size, small, report)) return;
        }
      }
    }
  });
}

}  // namespace

constexpr Technique almost_locked_candidates = technique<find_almost_locked, max_digits>({
    .id = "almost-locked-candidates",
    .name = "Almost Locked Candidates",
    .summary = "An almost naked and an almost hidden subset share one digit in an intersection.",
    .difficulty = 4.5,
    .with_added_rules = true,
    .with_other_boxes = true,
    .variants = size_variants,
});

}  // namespace almost_locked

DEDOKU_PLUGIN("almost-locked", DEDOKU_VERSION, almost_locked::almost_locked_candidates)
