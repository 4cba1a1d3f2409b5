// Cells that all see each other, and hold one of a few sets of digits: a cage, or a run of digits.
//
// It tries eight sets at a time, one in each lane. Within a set, the cells are like a small house,
// and it looks for their naked and hidden singles. A cell keeps what some set leaves to it.
#pragma once

#include <vector>

#include "core/search/variant/peers.hpp"

namespace dedoku::search {

class CageFilter {
 public:
  /// Each set has as many digits as there are cells.
  CageFilter(sdk::Cells cells, std::span<const sdk::Digits> sets);

  /// False if no set fits.
  [[nodiscard]] bool narrow(CellDigits& board, const Peers& peers) const {
    return !sets_.empty() && (this->*narrow_)(board, peers);
  }

 private:
  template <int Size>
  bool narrow_cells(CellDigits& board, const Peers& peers) const;

  std::array<sdk::Cell, sdk::Digit::count> cells_;
  std::vector<Lanes> sets_;
  bool (CageFilter::*narrow_)(CellDigits&, const Peers&) const = nullptr;
};

}  // namespace dedoku::search
