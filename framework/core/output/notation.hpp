// Positions and figures as plain text.
#pragma once

#include <dedoku/advice.hpp>
#include <dedoku/sdk/board.hpp>
#include <string>

#include "core/search/search.hpp"

namespace dedoku::output {

[[nodiscard]] search::Values values_of(const sdk::Grid& grid);

/// 81 characters, with a dot for a blank.
void append_line(std::string& out, const search::Values& values);
[[nodiscard]] std::string as_line(const search::Values& values);

/// 729 characters: nine a cell, digit d in slot d or a dot. A solved cell keeps its digit.
[[nodiscard]] std::string as_sukaku(const sdk::Board& board);
[[nodiscard]] std::string as_sukaku(const sdk::Candidates& possible);
void append_sukaku(std::string& out, const sdk::Candidates& possible);

/// "R1C2 R4C4", and "0 3" for the rules.
[[nodiscard]] std::pair<std::string, std::string> as_lists(const Needless& needless);

/// In groups of nine, which a spreadsheet takes for no number in any locale.
[[nodiscard]] std::string in_nines(std::string_view grid);

/// The length of a text without its colour codes.
[[nodiscard]] std::size_t shown_width(std::string_view text);
/// Any text for each cell, in aligned columns.
[[nodiscard]] std::string within_borders(const sdk::Table<sdk::Cell, std::string>& cells);
/// With the borders where the boxes meet, whatever their shape.
[[nodiscard]] std::string within_boxes(const sdk::Grid& grid,
                                       const sdk::Table<sdk::Cell, std::string>& cells);

/// Nine rows within borders.
[[nodiscard]] std::string as_board(const search::Values& values);
[[nodiscard]] std::string as_pencil_marks(const sdk::Board& board);

/// "4.2", or "4.25" where the second place counts.
[[nodiscard]] std::string difficulty_text(double difficulty);
/// ER/EP/ED, such as "7.1/1.2/1.2".
[[nodiscard]] std::string rating_triple(const Rating& rating);

}  // namespace dedoku::output
