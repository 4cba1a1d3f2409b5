// ALS-AIC: a Grouped AIC, open or a loop, that may also pass through almost locked sets: n cells of
// a house with n + 1 digits. Such a set cannot lack two digits, so the homes in it of any two are
// strongly linked. In a continuous loop the set does lack one of the two, so it holds all its other
// digits, and a cell that sees all the homes of one of those cannot be it. Sets may overlap.
//
// A bent set adds a cell from outside the house, which has one digit of its own and sees all the
// set's homes of its others: locking the set leaves the cell that one digit. A chain that needs no
// set is reported too, under its own name.
#include "aic.hpp"

namespace aic {
namespace {

constexpr auto max_set_cells = integer_option("max_cells", Als::most_cells, 2, Als::most_cells,
                                              "The most cells in an almost locked set.");
constexpr auto bent_sets = boolean_option(
    "bent_sets", true,
    "Whether a set may take in one more cell, outside its house, that it leaves one candidate.");

void find_als_aic(const Grid& grid, const Options& options, Scratch& scratch, Report& report) {
  const auto add_links = [&](LinkGraph& graph, const Candidates& lost) {
    graph.add_bivalue_cells(grid, lost.cells());
    graph.add_conjugate_pairs(grid, lost);
    add_group_links(grid, graph, lost);
    const auto sets = scratch.get<AlmostLockedSets>().of(grid, options[max_set_cells]);
    add_set_links(grid, sets, graph, lost.cells());
    if (options[bent_sets]) add_bent_set_links(grid, sets, graph, lost.cells());
  };
  const LoopRules rules{
      .open = true, .max_links = options[max_chain_links], .name = deduction_name};
  scratch.get<KeptGraph>().search(grid, add_links, [&](LinkGraph& graph) {
    return report_loops(grid, graph, rules, scratch, report);
  });
}

}  // namespace

constexpr Technique als_aic = technique<find_als_aic, max_chain_links, max_set_cells, bent_sets>({
    .id = "als-aic",
    .name = "ALS-AIC",
    .summary = "A chain or loop that may pass through groups and almost locked sets.",
    .difficulty = 7.5,
    .with_added_rules = true,
    .with_other_boxes = true,
});

}  // namespace aic
