// What the brute force checks beyond the classic houses and pairs of cells: the rules' wider
// conditions, and the sums that follow from them by the rule of 45.
//
// Each has a filter, whose narrow() removes digits and is false if the demand cannot be met. It may
// keep more than sdk::filter would, but on solved cells it is exact.
#pragma once

#include <variant>

#include "core/search/variant/cage_filter.hpp"
#include "core/search/variant/relation_filter.hpp"
#include "core/search/variant/sum_filter.hpp"

namespace dedoku::search {

/// Nine cells that need all nine digits: a region, or a house of a jigsaw.
class HouseFilter {
 public:
  explicit HouseFilter(sdk::Cells cells) {
    for (sdk::Cell& cell : cells_) cell = cells.pop();
  }
  [[nodiscard]] bool narrow(CellDigits& board, const Peers& peers) const {
    return peers.require(sdk::all_digits, cells_, board);
  }

 private:
  std::array<sdk::Cell, 9> cells_;
};

struct Demand {
  sdk::Cells cells;
  std::variant<HouseFilter, CageFilter, SumFilter, RelationFilter> filter;  ///< The cheap first.
};

[[nodiscard]] bool has_classic_boxes(const sdk::Geometry& geometry);

/// Those of the conditions, and of a jigsaw's houses. The grid is an empty one.
[[nodiscard]] std::vector<Demand> stated_demands(const sdk::Grid& grid);
/// Those that follow from the sums and the houses.
[[nodiscard]] std::vector<Demand> implied_demands(const sdk::Grid& grid);

}  // namespace dedoku::search
