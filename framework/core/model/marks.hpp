// The candidates that a step's explanation shows.
#pragma once

#include <dedoku/step.hpp>

namespace dedoku {

/// By the step itself and by all its cases.
[[nodiscard]] sdk::Candidates marked_by(const Step& step);

/// `removed` has the candidates that have gone since the step was found. If it marks any of them,
/// its text then opens with a sentence that says so. That replaces any earlier such sentence.
void note_removed_marks(Step& step, const sdk::Candidates& removed);

}  // namespace dedoku
