// Where solving starts.
#pragma once

#include <dedoku/sdk/board.hpp>

namespace dedoku {

/// Whether the board holds more than its givens imply: entered digits or pencil marks.
[[nodiscard]] bool has_marks(const sdk::Board& board);

/// Marks count as deductions only if the givens alone have exactly one solution. Otherwise they are
/// clues, and this takes what they rule out from the premise.
void settle_premise(sdk::Board& board);

}  // namespace dedoku
