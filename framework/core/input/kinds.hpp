// The readers of all kinds. To add a kind, declare its reader here and list it in kinds.cpp.
#pragma once

#include "core/input/cursor.hpp"

namespace dedoku::input {

/// Hands the lines ahead to the reader whose own they are. It always passes at least one.
void read_next_lines(Cursor& cursor);

/// Returns false, and changes nothing, unless the lines ahead are its own. If they are, it passes
/// them, and what is damaged in them becomes a puzzle with an error.
using Reader = bool(Cursor& cursor);
Reader read_page, read_table_row, read_table_header, read_comment, read_yaml, read_document,
    read_xml, read_sukaku_rows, read_other_grid, read_grid, read_result_line, read_lone_csv_row,
    read_forum_line, read_text;

/// The same for a kind that takes one line. Returns the kind, or nothing for a line that is not its
/// own. Throws Malformed.
using LineReader = std::optional<Kind>(const Line& line, const Options& options, Puzzle& puzzle);
LineReader read_commented_cells, read_line_with_rules, read_own_app_link, read_other_game,
    read_sudosol, read_sudokuwiki, read_sudoku_coach, read_f_puzzles, read_sudokupad,
    read_sudoku_exchange, read_puzz_link, read_solo, read_library_line, read_whole_field,
    read_spread_cells, read_fields, read_remnant;

}  // namespace dedoku::input
