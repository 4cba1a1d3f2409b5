// Each house adds up to 45. Take the sums that lie in some houses away from that, and the cells
// that are left over inside (innies) or that stick out (outies) have a known total or difference.
#include "derived_sums.hpp"

namespace clues {
namespace {

const char* name_of_leftover(const Leftover& sum) {
  Cells innies;
  for (const Cell cell : sum.equation.cells) {
    if (sum.equation.weights[cell] > 0) innies |= cell;
  }
  if (innies == sum.equation.cells) return innies.size() == 1 ? "Innie" : "Innies";
  if (innies) return "Innies and Outies";
  return sum.equation.cells.size() == 1 ? "Outie" : "Outies";
}

void find_innies_outies(const Grid& grid, const Options& options, Scratch& scratch,
                        Report& report) {
  auto& derived = scratch.get<DerivedSums>();
  if (!derived.sums) derived.sums = leftovers_of(grid, most_leftover_cells);
  derived.narrow(grid, options[max_open_cells], name_of_leftover, report);
}

}  // namespace

constexpr Technique innies_outies = for_variants<find_innies_outies, max_open_cells>({
    .id = "innies-outies",
    .name = "Innies and Outies",
    .summary = "Houses add up to 45, so the cells that their cages leave over have a "
               "known total.",
    .difficulty = 2.8,
});

}  // namespace clues
