// For the brute force under any rules: removes the digits that plainly cannot stand.
//
// It goes from the cheap to the costly, and starts again after each change: pairs of cells, then
// the classic houses, then the demands on cells that have changed, one kind of filter at a time.
#pragma once

#include <dedoku/sdk/board.hpp>

#include "core/search/variant/arcs.hpp"
#include "core/search/variant/demands.hpp"

namespace dedoku::search {

class RulePropagator {
 public:
  /// The rules must outlive this object.
  explicit RulePropagator(sdk::Rules rules);

  /// Adds the sums that follow by the rule of 45. Returns whether there are any.
  bool add_implied_sums();

  /// Follows up the change of these cells. Returns the cells that take the blame if the board then
  /// has no solution, or else none.
  [[nodiscard]] sdk::Cells propagate(CellDigits& board, sdk::Cells changed);

  /// How many partners and demands the cell has, as a first guess at how much it matters.
  [[nodiscard]] int demands_on(sdk::Cell cell) const;

 private:
  void add_demands(std::vector<Demand> more);
  bool has_changed(const CellDigits& board);
  sdk::Cells follow_changes(CellDigits& board);
  sdk::Cells run_filters(CellDigits& board);

  sdk::Board empty_board_;
  bool has_classic_boxes_;
  Peers peers_;
  sdk::Cells with_other_peers_;  // than those that the classic search clears
  Arcs arcs_;
  std::vector<Demand> demands_;
  std::vector<sdk::Table<sdk::Cell, std::uint64_t>> demands_of_;  // a bit for each demand

  // Of the call under way.
  CellDigits followed_;  // the board when its changes were last followed up
  sdk::Cells changed_;   // since then
  std::vector<std::uint64_t> waiting_;
};

}  // namespace dedoku::search
