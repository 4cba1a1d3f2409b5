// Alternating Inference Chain: strong links, in bivalue cells or conjugate pairs, each with a
// candidate that conflicts with one of the next. If the first candidate is false, its partner is
// true, so the next is false, and so on to the last. One end is true, so a candidate that conflicts
// with both ends is false.
#include "aic.hpp"

namespace aic {
namespace {

void find_aic(const Grid& grid, const Options& options, Scratch& scratch, Report& report) {
  const ChainRules rules{.max_links = options[max_chain_links], .name = well_known_name};
  search_plain_links(grid, scratch, [&](LinkGraph& graph) {
    return report_chains(grid, graph, rules, scratch, report);
  });
}

}  // namespace

constexpr Technique plain_aic = technique<find_aic, max_chain_links>({
    .id = "aic",
    .name = "Alternating Inference Chain",
    .summary = "A chain of strong and weak links in turn makes one of its two ends true.",
    .difficulty = 7.0,
    .with_added_rules = true,
    .with_other_boxes = true,
});

}  // namespace aic
