// Narrows a search to the cells that have changed since it last found nothing.
#pragma once

#include <dedoku/sdk/report.hpp>
#include <dedoku/sdk/scratch.hpp>

namespace dedoku::sdk {

namespace detail {

struct LastDrySearch {
  Candidates candidates;
};

}  // namespace detail

/// Calls `search(changed)` once, with the cells that have lost a candidate since the last search
/// that found nothing, or with all cells if any has gained one. A pattern of unchanged cells was
/// there then, with every victim that it could have now, so the search may pass it over.
template <class Search>
void with_changed_cells(const Grid& grid, Scratch& scratch, Report& report, const Search& search) {
  Candidates& then = scratch.get<detail::LastDrySearch>().candidates;
  const Candidates now = grid.candidates();
  search(now.within(then) ? (then - now).cells() : all_cells);
  if (report.more() && report.offered() == 0 && report.is_unbounded()) then = now;
}

}  // namespace dedoku::sdk
