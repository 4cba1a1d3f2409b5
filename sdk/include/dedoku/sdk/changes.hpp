// Narrows a search to what has changed since it last found nothing.
#pragma once

#include <dedoku/sdk/report.hpp>
#include <dedoku/sdk/scratch.hpp>

namespace dedoku::sdk {

/// The candidates of an earlier call, to compare the grid with. Keep it in the scratch.
class EarlierPosition {
 public:
  void set(const Grid& grid) { candidates_ = grid.candidates(); }
  void forget() { candidates_ = {}; }
  [[nodiscard]] bool is(const Grid& grid) const {
    return candidates_ && candidates_ == grid.candidates();
  }
  /// Calls `build()` unless this is the grid's position already. If that throws, it is forgotten.
  template <class Build>
  void update(const Grid& grid, const Build& build) {
    if (is(grid)) return;
    forget();
    build();
    set(grid);
  }
  /// The candidates that have gone since then. If any has come, it counts as if all had gone.
  [[nodiscard]] Candidates lost(const Grid& grid) const {
    const Candidates now = grid.candidates();
    return now.within(candidates_) ? candidates_ - now : Candidates::all();
  }

 private:
  Candidates candidates_;
};

/// Calls `search(changed)` once, with the cells that have lost a candidate since the last search
/// that found nothing, or with all cells if any has gained one. A pattern of unchanged cells was
/// there then, with every victim that it could have now, so the search may pass it over.
template <class Search>
void with_changed_cells(const Grid& grid, Scratch& scratch, Report& report, const Search& search) {
  auto& without_steps = scratch.get<EarlierPosition>();
  search(without_steps.lost(grid).cells());
  if (report.more() && report.offered() == 0 && report.is_unbounded()) without_steps.set(grid);
}

}  // namespace dedoku::sdk
