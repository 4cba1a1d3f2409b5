#include "solving/position.hpp"

#include "search/search.hpp"

namespace dedoku {
namespace {

sdk::Candidates allowed_by_givens(const sdk::Grid& grid) {
  sdk::Candidates allowed;
  for (const sdk::Digit digit : sdk::all_digits) {
    const sdk::Cells clues = grid.solved_with(digit) & grid.givens();
    allowed[digit] = (sdk::all_cells - grid.givens() - any_peers(clues)) | clues;
  }
  return allowed;
}

}  // namespace

bool has_marks(const sdk::Board& board) {
  const sdk::Grid grid = board.grid();
  return (grid.unsolved() | grid.givens()) != sdk::all_cells ||
         board.possible() != allowed_by_givens(grid);
}

void settle_premise(sdk::Board& board) {
  if (has_marks(board) && search::count_solutions(allowed_by_givens(board.grid()), 2) != 1) {
    board.narrow_premise(sdk::Candidates::all() - board.possible());
  }
}

}  // namespace dedoku
