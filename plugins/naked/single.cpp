// Naked Single: every cell holds a digit, so a cell with one candidate left holds that one.
#include "naked.hpp"

namespace naked {
namespace {

void find_single(const Grid& grid, Report& report) {
  for (const Cell cell : grid.cells_with_count<1>()) {
    const Digit digit = grid.digits(cell).first();
    const auto explain = [&](Explanation& why) {
      why.say("{} has only one candidate left, {}.", cell, digit);
      why.mark("single", {digit, cell});
      why.rests_on(cell);
    };
    if (!report.place(digit, cell, explain)) return;
  }
}

}  // namespace

constexpr Technique single = technique<find_single>({
    .id = "naked-single",
    .name = "Naked Single",
    .summary = "A cell with one candidate left holds that digit.",
    .difficulty = 2.3,
});

}  // namespace naked
