// A screen that names the bases worth a full search, of the tens of thousands of triples.
//
// A candidate of one base cell goes only if every way to fill the other cells rules it out. So the
// screen takes the others first, and tries up to eight ways to fill them, side by side in a vector.
// With {1,2} and {3,4} as the others, and the excluding cells {1,3,5} and {2,4,5}:
//
//     way to fill them        1,3   1,4   2,3   2,4
//     digits that it takes    1 3   1 4   2 3   2 4
//     an excluder then needs   5     -     -     5
//
// No digit is in all four columns, so no third cell can lose one, and none is tried. That is the
// usual outcome. Otherwise the cells with such a digit complete the likely bases.
#include <algorithm>
#include <dedoku/sdk/digit_sets.hpp>
#include <dedoku/sdk/screens/quick_tests.hpp>

#include "exclusion.hpp"

namespace exclusion {
namespace {

/// A set of digits for each of eight ways.
using Ways [[gnu::vector_size(16)]] = std::int16_t;

Ways in_every_way(Digits digits) { return Ways{} + static_cast<std::int16_t>(digits.bits()); }

Digits common_to_all(Ways ways) {
  const auto [low, high] = std::bit_cast<std::array<std::uint64_t, 2>>(ways);
  std::uint64_t bits = low & high;
  bits &= bits >> 32U;
  return Digits::from_bits(bits & bits >> 16U) & all_digits;
}

/// The digit that a cell takes in each way. Two cells, one in each role, try eight of their pairs.
struct Fillings {
  Ways as_first;
  Ways as_second;
};

Fillings fillings_of(Digits digits) {
  const auto [first, second] = both(digits);
  const Digits rest = digits.after(second);
  const auto a = static_cast<std::int16_t>(Digits(first).bits());
  const auto b = static_cast<std::int16_t>(Digits(second).bits());
  const auto c = static_cast<std::int16_t>(Digits((rest ? rest : digits).first()).bits());
  return {Ways{a, a, a, b, b, b, c, c}, Ways{a, b, c, a, b, c, c, b}};
}

/// The cells that see at least two of these.
Cells seeing_two(Cells cells) {
  Cells once;
  Cells twice;
  for (const Cell cell : cells) {
    twice |= once & peers(cell);
    once |= peers(cell);
  }
  return twice;
}

class BaseScreen {
 public:
  explicit BaseScreen(const Grid& grid) : grid_(grid), cells_(grid) {}

  /// The cells that may lose a candidate as the last of a base, beside these two, which are the
  /// same for a base of two.
  [[nodiscard]] Cells completions(Cell one, Ways of_one, Cell other, Ways of_other,
                                  Cells excluders) const {
    const Ways taken = of_one | of_other;
    Ways impossible = (of_one == of_other) & in_every_way(only_if(sees(one, other), all_digits));
    Ways ruled_out{};  // The digits that an excluding cell is left with alone.
    for (const Cell excluder : excluders) {
      const Ways left = in_every_way(grid_.digits(excluder)) & ~taken;
      ruled_out |= left & ((left & (left - 1)) == 0);
      impossible |= left == 0;
    }
    // The digits that a third cell loses in every way, if it sees those that `seen` stands for.
    const auto losing = [all = ruled_out | impossible](Ways seen) {
      return common_to_all(all | seen);
    };
    if (losing(taken).empty()) return {};
    const auto losers = [&](Ways seen) { return cells_.with_any_of(losing(seen)); };
    const Cells cells = losers(Ways{}) | (losers(of_one) & peers(one)) |
                        (losers(of_other) & peers(other)) |
                        (losers(taken) & peers(one) & peers(other));
    if (cells.empty()) return {};
    // Unless the two take the digit themselves, the cell must see an excluding cell that has it.
    Cells helped = cells_.with_any_of(common_to_all(impossible | taken));
    for (const Cell excluder : excluders) {
      helped |= peers(excluder) & cells_.with_any_of(losing(taken) & grid_.digits(excluder));
    }
    return (cells & helped & seeing_two(excluders)) - one - other;
  }

 private:
  Grid grid_;
  CellsByDigits cells_;
};

}  // namespace

std::vector<Cells> likely_bases(const Grid& grid, int size, Cells excluders, Cells changed) {
  const Cells pool = (grid.unsolved() - grid.cells_with_count<1>()) & seeing_two(excluders);
  const BaseScreen screen(grid);
  Table<Cell, Fillings> fillings;
  for (const Cell cell : pool) fillings[cell] = fillings_of(grid.digits(cell));
  std::vector<Cells> bases;
  for (const Cell one : pool) {
    const Cells seen = excluders & peers(one);
    Cells others = size == 2 ? Cells(one) : pool.after(one);
    // What the last cell loses depends only on the others, and on the excluding cells.
    if (!changed.contains(one)) others &= changed | any_peers(seen & changed);
    if (size > 2 && others) others &= seeing_two(seen);
    for (const Cell other : others) {
      const Ways of_other = one == other ? fillings[one].as_first : fillings[other].as_second;
      const Cells thirds = pool & screen.completions(one, fillings[one].as_first, other, of_other,
                                                     seen & peers(other));
      for (const Cell third : thirds) bases.push_back({one, other, third});
    }
  }
  std::ranges::sort(bases, [](Cells left, Cells right) {
    return left != right && left.contains((left ^ right).first());
  });
  bases.erase(std::unique(bases.begin(), bases.end()), bases.end());
  return bases;
}

}  // namespace exclusion
