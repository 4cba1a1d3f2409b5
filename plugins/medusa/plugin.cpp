// 3D Medusa: give the two candidates of each conjugate pair and each bivalue cell opposite colours.
// Among those that are joined, one colour is all true and the other all false. So a colour that is
// twice in a cell, or twice for a digit in a house, is false; a cell with both colours holds one of
// them; and any other candidate that conflicts with both colours is false.
#include <dedoku/sdk.hpp>
#include <dedoku/sdk/colouring.hpp>

namespace {

using namespace dedoku::sdk;

void find_medusa_3d(const Grid& grid, Report& report) {
  for_each_cluster(grid, all_digits, report, [&](const Cluster& cluster) {
    if (!cluster.removes_any()) return;
    if (report_false_colour(cluster, "wrap in a house", "wrap in a cell", report)) return;
    const Candidates trapped = trapped_by(cluster);
    const Candidates bicoloured = grid.candidates(cluster[blue].cells() & cluster[yellow].cells());
    report_trapped(cluster, trapped & bicoloured, "bicoloured cell", report);
    report_trapped(cluster, trapped - bicoloured, "trap", report);
  });
}

constexpr std::array medusa_variants{"wrap in a house", "wrap in a cell", "bicoloured cell",
                                     "trap"};

constexpr Technique medusa_3d = technique<find_medusa_3d>({
    .id = "medusa-3d",
    .name = "3D Medusa",
    .summary = "Joined strong links of any digits fall into two colours, one of which is true.",
    .difficulty = 6.8,
    .with_added_rules = true,
    .with_other_boxes = true,
    .variants = medusa_variants,
});

}  // namespace

DEDOKU_PLUGIN("medusa", DEDOKU_VERSION, medusa_3d)
