// Some cell of a deadly loop's roof holds an extra candidate. Each type draws a conclusion from it.
#include "loop.hpp"

namespace rectangles {
namespace {

/// The roof is one cell, so it holds neither digit of the pair.
bool apply_type_1(const Grid& grid, const Loop& loop, Report& report) {
  if (loop.roof.size() != 1) return true;
  return report.eliminate({loop.pair, loop.roof}, [&](Explanation& why) {
    explain_loop(why, grid, loop, "1");
    why.say("Only {} can hold another digit, so it must.", loop.roof);
  });
}

/// The roof is two cells of a house with the same one extra digit, so one of them holds it.
bool apply_type_2(const Grid& grid, const Loop& loop, Report& report) {
  const Digits extras = grid.digits(loop.roof) - loop.pair;
  if (loop.roof.size() != 2 || extras.size() != 1 || houses_holding(loop.roof).empty()) return true;
  const Digit extra = extras.first();
  return report.eliminate(extra, common_peers(loop.roof), [&](Explanation& why) {
    explain_loop(why, grid, loop, "2");
    why.say("Their only other candidate is {}.", extra);
    why.say("So {} is {}, and no cell that sees both can be.", either(loop.roof), extra);
  });
}

constexpr std::array all_rules{
    Rule{Type::one, {.most_roof_cells = 1, .floor_neighbours = 2}, apply_type_1},
    Rule{Type::two, {.most_roof_cells = 2, .floor_neighbours = 1}, apply_type_2},
};

}  // namespace

std::span<const Rule> rules() { return all_rules; }

}  // namespace rectangles
