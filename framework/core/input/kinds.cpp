#include "core/input/kinds.hpp"

namespace dedoku::input {
namespace {

template <LineReader* read>
bool on_one_line(Cursor& cursor) {
  Puzzle puzzle{.line = cursor.lines.number()};
  std::optional<Kind> kind = Kind::any;
  try {
    kind = read(cursor.line, cursor.options, puzzle);
  } catch (const Malformed& problem) {
    puzzle.error = problem.what();
  }
  if (!kind) return false;
  cursor.found.push_back({std::move(puzzle), *kind});
  cursor.lines.skip();
  return true;
}

constexpr auto readers = std::to_array<Reader*>({
    // What an earlier line has announced.
    read_page,
    read_table_row,

    // Kinds that have a mark of their own.
    read_comment,
    read_yaml,
    read_result_line,
    read_lone_csv_row,
    on_one_line<read_commented_cells>,
    on_one_line<read_line_with_rules>,
    read_forum_line,
    read_document,
    read_xml,
    on_one_line<read_own_app_link>,
    on_one_line<read_other_game>,
    on_one_line<read_sudosol>,
    on_one_line<read_sudokuwiki>,
    on_one_line<read_sudoku_coach>,
    on_one_line<read_f_puzzles>,
    on_one_line<read_sudokupad>,
    on_one_line<read_sudoku_exchange>,
    on_one_line<read_puzz_link>,
    on_one_line<read_library_line>,
    on_one_line<read_whole_field>,
    on_one_line<read_solo>,  // Beside 81 cells, "3x3:hard" is their label.

    // Kinds that only their shape tells, the larger ones first.
    read_sukaku_rows,
    read_other_grid,
    read_grid,
    on_one_line<read_spread_cells>,
    on_one_line<read_fields>,

    // What is left is a damaged puzzle, or plainly none.
    on_one_line<read_remnant>,
    read_table_header,
    read_text,
});

}  // namespace

void read_next_lines(Cursor& cursor) {
  for (Reader* const read : readers) {
    if (read(cursor)) return;
  }
}

}  // namespace dedoku::input
