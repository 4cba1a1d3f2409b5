#include "core/model/puzzle.hpp"

#include <cstring>

#include "core/model/variant.hpp"

namespace dedoku::model {
namespace {

/// Eight cells at a time and without a branch, since blanks fall at random.
sdk::Cells filled_cells(const Values& values) {
  constexpr std::uint64_t each_byte = 0x0101'0101'0101'0101;
  constexpr std::uint64_t gathering_factor = 0x0102'0408'1020'4080;
  std::array<std::uint64_t, 2> words{0, values[80] != 0 ? 1U << 16U : 0U};
  for (std::size_t first = 0; first < 80; first += 8) {
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, &values[first], sizeof bytes);
    if constexpr (std::endian::native == std::endian::big) bytes = __builtin_bswap64(bytes);
    const std::uint64_t nonzero = (bytes + 0x7F * each_byte) >> 7U & each_byte;
    words[first / 64] |= nonzero * gathering_factor >> 56U << first % 64;
  }
  return sdk::Cells::from_bits(words[0], words[1]);
}

/// The digits that stand alone in their cells, and that no peer lists.
Values lone_digits(const sdk::Candidates& listed) {
  sdk::Cells with_any;
  sdk::Cells with_more;
  for (const sdk::Digit digit : sdk::all_digits) {
    with_more |= with_any & listed[digit];
    with_any |= listed[digit];
  }
  Values values{};
  for (const sdk::Digit digit : sdk::all_digits) {
    for (const sdk::Cell cell : listed[digit] - with_more) {
      values[cell.index()] =
          static_cast<std::uint8_t>(listed[digit].meets(peers(cell)) ? 0 : digit.value());
    }
  }
  return values;
}

}  // namespace

bool Puzzle::is_sukaku() const {
  return marks && entered.empty() && rules.empty() && marks->cells() == sdk::all_cells &&
         values == lone_digits(*marks);
}

Values Puzzle::givens() const {
  Values clues = values;
  for (const sdk::Cell cell : entered) clues[cell.index()] = 0;
  return clues;
}

sdk::Candidates Puzzle::digits_and_marks() const {
  const sdk::Cells filled = filled_cells(values);
  sdk::Candidates possible = *marks;
  for (const sdk::Digit digit : sdk::all_digits) possible[digit] -= filled;
  for (const sdk::Cell cell : filled) possible[sdk::Digit(values[cell.index()])] |= cell;
  return possible;
}

void Puzzle::enter_digits(const Values& later) {
  for (const sdk::Cell cell : sdk::all_cells) {
    if (values[cell.index()] != 0 || later[cell.index()] == 0) continue;
    values[cell.index()] = later[cell.index()];
    entered |= cell;
  }
}

void Puzzle::set_pencil_marks(const sdk::Candidates& listed) {
  values = lone_digits(listed);
  marks = listed;
}

void Puzzle::take_notes(const sdk::Candidates& notes) {
  sdk::Candidates listed = notes;
  for (const sdk::Cell cell : sdk::all_cells) {
    const int value = values[cell.index()];
    if (value != 0) listed[sdk::Digit(value)] |= cell;
    if (listed.digits_in(cell).empty()) return;
  }
  if (!is_full(values)) marks = listed;
}

bool Puzzle::is_solution_of(const Values& earlier,
                            const std::optional<sdk::Candidates>& earlier_marks) const {
  if (!is_full(values) || is_full(earlier) || !is_plain() || !error.empty()) return false;
  for (const sdk::Cell cell : sdk::all_cells) {
    const int before = earlier[cell.index()];
    const int now = values[cell.index()];
    if (before != 0 && before != now) return false;
    if (earlier_marks && !(*earlier_marks)[sdk::Digit(now)].contains(cell)) return false;
  }
  sdk::Board board;
  return !lay_out(*this, board);
}

Puzzle puzzle_of(const sdk::Board& board, const RuleSetPtr& rules) {
  const sdk::Grid grid = board.grid();
  Puzzle puzzle{.index = 1, .line = 1, .entered = sdk::all_cells - grid.unsolved() - grid.givens()};
  std::copy_n(grid.raw().values, puzzle.values.size(), puzzle.values.begin());
  for (const sdk::Digit digit : sdk::all_digits) {
    if (grid.homes(digit) != grid.unsolved() - grid.any_peers(grid.solved_with(digit))) {
      puzzle.marks = board.possible();
    }
  }
  if (!rules) return puzzle;
  for (const DefinedRule& defined : rules->rules) puzzle.rules.push_back(defined.rule);
  return puzzle;
}

std::optional<std::string> lay_out(const Puzzle& puzzle, sdk::Board& board, sdk::Rules rules) {
  if (!puzzle.error.empty()) return puzzle.error;
  board = sdk::Board();
  if (rules.raw() != nullptr) board = sdk::Board(rules);
  const sdk::Cells filled = filled_cells(puzzle.values);
  const auto digit_of = [&](sdk::Cell cell) { return sdk::Digit(puzzle.values[cell.index()]); };
  if (const std::optional<sdk::Cell> clash = board.place_all(filled, digit_of)) {
    const sdk::Grid grid = board.grid();
    const sdk::Cell twin = (grid.solved_with(digit_of(*clash)) & grid.peers(*clash)).first();
    return clash_message(grid, digit_of(*clash), {twin, *clash});
  }
  for (const sdk::Cell cell : filled - puzzle.entered) board.mark_given(cell);
  if (puzzle.marks) board.eliminate(sdk::Candidates::all() - *puzzle.marks);
  return std::nullopt;
}

bool lay_out_despite_entries(const Puzzle& puzzle, sdk::Board& board, sdk::Rules rules) {
  if (lay_out({.error = puzzle.error, .values = puzzle.givens(), .marks = puzzle.marks}, board,
              rules)) {
    return false;
  }
  for (const sdk::Cell cell : puzzle.entered) {
    board.place(sdk::Digit(puzzle.values[cell.index()]), cell);
  }
  return true;
}

}  // namespace dedoku::model
