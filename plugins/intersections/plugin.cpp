// Intersections: a box and a line share three cells. If one of the two houses has a digit only
// there, the digit lies there, and so nowhere else in the other house. It is Pointing when the box
// confines the digit, and Claiming when the line does.
#include <dedoku/sdk.hpp>

namespace {

using namespace dedoku::sdk;

void find_confined(const Grid& grid, Digit digit, Houses bases, Report& report) {
  const Houses narrow = grid.houses_with_count<2>(digit) | grid.houses_with_count<3>(digit);
  for (const House base : bases& narrow) {
    const Cells homes = grid.homes(digit, base);
    const auto explain = [&](Explanation& why) {
      const House cover = (houses_holding(homes) - base).first();
      why.say("In {}, {} can go only in {}.", base, digit, either(homes));
      why.say("These cells also lie in {}, so no other cell of {} can be {}.", cover, cover, digit);
      why.mark("base", {digit, homes}, base);
      why.mark("cover", {}, cover);
      why.rests_on(digit, base);
    };
    if (!report.eliminate(digit, common_peers(homes), explain)) return;
  }
}

template <const Houses& Bases>
void find_intersection(const Grid& grid, Scratch& scratch, Report& report) {
  for_each_changed_digit(grid, scratch, report,
                         [&](Digit digit) { find_confined(grid, digit, Bases, report); });
}

constexpr Technique pointing = technique<find_intersection<all_boxes>>({
    .id = "pointing",
    .name = "Pointing",
    .summary = "A box confines a digit to one line, so the rest of that line loses it.",
    .difficulty = 2.6,
});

constexpr Technique claiming = technique<find_intersection<all_lines>>({
    .id = "claiming",
    .name = "Claiming",
    .summary = "A line confines a digit to one box, so the rest of that box loses it.",
    .difficulty = 2.8,
});

}  // namespace

DEDOKU_PLUGIN("intersections", DEDOKU_VERSION, pointing, claiming)
