#include "core/verifying/variation.hpp"

namespace dedoku::verifying {
namespace {

constexpr int most_added_digits = 5;

/// The rows or columns in a random order that keeps each band or stack together.
std::array<int, 9> shuffled_lines(generation::Random& random) {
  std::array<int, 3> bands{0, 1, 2};
  std::array<int, 3> within{0, 1, 2};
  std::array<int, 9> lines{};
  random.shuffle(bands);
  for (int line = 0; line < 9; ++line) {
    if (line % 3 == 0) random.shuffle(within);
    lines[line] = 3 * bands[line / 3] + within[line % 3];
  }
  return lines;
}

model::Puzzle under_random_symmetry(const model::Puzzle& puzzle, generation::Random& random) {
  const std::array<int, 9> rows = shuffled_lines(random);
  const std::array<int, 9> columns = shuffled_lines(random);
  const bool is_transposed = random.below(2) == 1;
  std::array<std::uint8_t, 9> digits{1, 2, 3, 4, 5, 6, 7, 8, 9};
  random.shuffle(digits);

  model::Puzzle result;
  sdk::Candidates marks;
  for (const sdk::Cell from : sdk::all_cells) {
    const int row = rows[from.row().number()];
    const int column = columns[from.column().number()];
    const sdk::Cell to = is_transposed ? sdk::Cell(column, row) : sdk::Cell(row, column);
    if (const int value = puzzle.values[from.index()])
      result.values[to.index()] = digits[value - 1];
    if (puzzle.entered.contains(from)) result.entered |= to;
    if (!puzzle.marks) continue;
    for (const sdk::Digit digit : puzzle.marks->digits_in(from)) {
      marks[sdk::Digit(digits[digit.index()])] |= to;
    }
  }
  if (puzzle.marks) result.marks = marks;
  return result;
}

}  // namespace

model::Puzzle variation_of(const sdk::Board& start, generation::Random& random) {
  model::Puzzle puzzle = model::puzzle_of(start);
  const search::Values solution = search::find_solution(start).value();
  sdk::Cells open = start.grid().unsolved();
  for (int left = random.below(most_added_digits + 1); left > 0 && open; --left) {
    const sdk::Cell cell = random.pick(open);
    puzzle.values[cell.index()] = solution[cell.index()];
    open -= cell;
  }
  // Rules are tied to their cells and digits.
  return start.grid().is_classic() ? under_random_symmetry(puzzle, random) : puzzle;
}

sdk::Board lookalike_of(const sdk::Board& position, const search::Values& solution,
                        generation::Random& random) {
  const sdk::Grid grid = position.grid();
  std::vector<sdk::Cell> models;
  for (const sdk::Cell cell : sdk::all_cells) models.push_back(cell);
  if (random.below(2) == 0) random.shuffle(models);
  sdk::Board other;
  sdk::Candidates kept;
  for (const sdk::Cell cell : sdk::all_cells) {
    const sdk::Digit digit(solution[cell.index()]);
    kept[digit] |= cell;
    if (grid.is_solved(models[cell.index()])) other.place(digit, cell);
    if (grid.givens().contains(models[cell.index()])) other.mark_given(cell);
  }
  std::vector<sdk::Candidate> spare;
  for (const sdk::Candidate candidate : other.possible() - kept) spare.push_back(candidate);
  random.shuffle(spare);
  for (int excess = other.possible().size() - position.possible().size(); excess > 0; --excess) {
    other.eliminate(spare.back().digit(), spare.back().cell());
    spare.pop_back();
  }
  return other;
}

}  // namespace dedoku::verifying
