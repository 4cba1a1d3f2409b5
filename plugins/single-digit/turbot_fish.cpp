// Turbot Fish: a digit has two homes in each of two houses, four cells in all, and a home of one
// sees a home of the other. Those two cannot both hold the digit, so one of the other two, the
// tips, does. A cell that sees both tips cannot hold it.
//
// Skyscraper: the houses are parallel lines, and a line across them joins the inner homes but none
// joins the tips. Two-String Kite: they are a row and a column, and a box joins the inner homes.
// Turbot Fish finds these two shapes as well, and reports them by name.
#include <dedoku/sdk/screens/x_chain.hpp>

#include "single_digit.hpp"

namespace single_digit {
namespace {

enum class Shape : std::uint8_t { skyscraper, kite, any };

constexpr const char* skyscraper_name = "Skyscraper";
constexpr const char* kite_name = "Two-String Kite";

Shape shape_of(const Grid& grid, const Strand& one, const Strand& other) {
  if (one.house.is_box() || other.house.is_box()) return Shape::any;
  const Houses joints = grid.houses_holding(one.inner | other.inner);
  if (one.house.kind() != other.house.kind()) {
    return joints.meets(all_boxes) ? Shape::kite : Shape::any;
  }
  const bool level = houses_holding(one.tip | other.tip).meets(all_lines);
  return joints.meets(all_lines) && !level ? Shape::skyscraper : Shape::any;
}

template <Shape Wanted>
void join_conjugates(const Grid& grid, Digit digit, House first, House second, Report& report) {
  const Cells firsts = grid.homes(digit, first);
  const Cells seconds = grid.homes(digit, second);
  if (firsts.meets(seconds)) return;
  for (const Cell near : firsts) {
    for (const Cell far : seconds& grid.peers(near)) {
      const Strand one{first, near, firsts - near};
      const Strand other{second, far, seconds - far};
      const Cells victims = grid.homes(digit) & grid.common_peers(one.tip | other.tip);
      if (victims.empty()) continue;
      const Shape shape = shape_of(grid, one, other);
      if (Wanted != Shape::any && shape != Wanted) continue;
      report.eliminate(digit, victims, [&](Explanation& why) {
        if (shape != Wanted) why.name(shape == Shape::kite ? kite_name : skyscraper_name);
        explain_strands(why, grid, digit, one, other);
      });
    }
  }
}

template <Shape Wanted>
void find_turbot_fish(const Grid& grid, Scratch& scratch, Report& report) {
  const Houses houses = Wanted == Shape::any ? all_houses : all_lines;
  for_each_changed_digit(grid, scratch, report, [&](Digit digit) {
    if (!may_have_x_chain(grid, digit, scratch)) return;
    for (const auto [first, second] : pairs(grid.conjugate_houses(digit) & houses)) {
      const bool parallel = first.kind() == second.kind();
      if (Wanted != Shape::any && parallel != (Wanted == Shape::skyscraper)) continue;
      join_conjugates<Wanted>(grid, digit, first, second, report);
      if (!report.more()) return;
    }
  });
}

}  // namespace

constexpr Technique skyscraper = technique<find_turbot_fish<Shape::skyscraper>>({
    .id = "skyscraper",
    .name = skyscraper_name,
    .summary = "Two parallel conjugate pairs stand on one line, so one of their tips is true.",
    .difficulty = 4.0,
    .with_added_rules = true,
    .with_other_boxes = true,
});

constexpr Technique two_string_kite = technique<find_turbot_fish<Shape::kite>>({
    .id = "two-string-kite",
    .name = kite_name,
    .summary = "Conjugate pairs in a row and a column meet in a box, so one of their tips is true.",
    .difficulty = 4.1,
    .with_added_rules = true,
    .with_other_boxes = true,
});

constexpr Technique turbot_fish = technique<find_turbot_fish<Shape::any>>({
    .id = "turbot-fish",
    .name = "Turbot Fish",
    .summary = "Two conjugate pairs have ends that see each other, so one of their tips is true.",
    .difficulty = 4.2,
    .with_added_rules = true,
    .with_other_boxes = true,
});

}  // namespace single_digit
