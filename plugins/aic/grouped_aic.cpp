// Grouped AIC: an Alternating Inference Chain whose nodes may be groups: two or three homes of a
// digit where a box and a line cross, true if the digit is in any of them. Two nodes that hold all
// of a digit's homes in a house are strongly linked, and two nodes of a digit whose cells all see
// each other are weakly linked. One end is true, so a candidate that conflicts with both is false.
// If the ends conflict, the loop is continuous and that holds for each weak link; if they are one
// node, it is true. A chain that needs no group is reported too, under its own name.
#include "aic.hpp"

namespace aic {
namespace {

void find_grouped_aic(const Grid& grid, const Options& options, Scratch& scratch, Report& report) {
  const auto add_links = [&](LinkGraph& graph, const Candidates& lost) {
    graph.add_bivalue_cells(grid, lost.cells());
    graph.add_conjugate_pairs(grid, lost);
    add_group_links(grid, graph, lost);
  };
  const LoopRules rules{
      .open = true, .max_links = options[max_chain_links], .name = deduction_name};
  scratch.get<KeptGraph>().search(grid, add_links, [&](LinkGraph& graph) {
    return report_loops(grid, graph, rules, scratch, report);
  });
}

constexpr std::array grouped_variants{"open", "continuous", "discontinuous"};

}  // namespace

constexpr Technique grouped_aic = technique<find_grouped_aic, max_chain_links>({
    .id = "grouped-aic",
    .name = "Grouped AIC",
    .summary = "A chain or loop whose nodes may be a digit's homes where a box and a line cross.",
    .difficulty = 7.3,
    .with_added_rules = true,
    .with_other_boxes = true,
    .variants = grouped_variants,
});

}  // namespace aic
