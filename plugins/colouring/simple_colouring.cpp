// Simple Colouring: give the two cells of each conjugate pair of a digit opposite colours. Among
// pairs that are joined, one colour holds the digit throughout and the other nowhere. So a colour
// that sees itself is false (a wrap), and a cell that sees both colours loses the digit (a trap).
#include <dedoku/sdk/screens/x_chain.hpp>

#include "colouring.hpp"

namespace colouring {
namespace {

void find_simple_colouring(const Grid& grid, Scratch& scratch, Report& report) {
  for_each_changed_digit(grid, scratch, report, [&](Digit digit) {
    if (!may_have_x_chain(grid, digit, scratch)) return;
    for_each_cluster(grid, digit, report, [&](const Cluster& cluster) {
      if (!cluster.removes_any()) return;
      if (report_false_colour(cluster, "wrap", "wrap", report)) return;
      report_trapped(cluster, trapped_by(cluster), "trap", report);
    });
  });
}

constexpr std::array simple_variants{"trap", "wrap"};

}  // namespace

constexpr Technique simple_colouring = technique<find_simple_colouring>({
    .id = "simple-colouring",
    .name = "Simple Colouring",
    .summary = "The joined conjugate pairs of a digit fall into two colours, one of which is true.",
    .difficulty = 4.8,
    .with_added_rules = true,
    .with_other_boxes = true,
    .variants = simple_variants,
});

}  // namespace colouring
