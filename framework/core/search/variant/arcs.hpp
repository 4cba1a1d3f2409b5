// The conditions of two cells, such as dots and thermometers: each cell keeps only the digits that
// go with some digit of its partner.
#pragma once

#include <dedoku/sdk/grid.hpp>
#include <vector>

#include "core/search/cell_digits.hpp"

namespace dedoku::search {

class Arcs {
 public:
  explicit Arcs(const sdk::Grid& grid);

  /// The cells that have a partner.
  [[nodiscard]] sdk::Cells cells() const { return cells_; }

  void narrow_partners(sdk::Cell cell, CellDigits& board) const {
    const sdk::Digits digits = board[cell];
    for (int index = first_arcs_[cell.index()]; index < first_arcs_[cell.index() + 1]; ++index) {
      const Arc arc = arcs_[index];
      board.keep(sdk::Digits::from_bits(tables_[arc.table][digits.bits()]), arc.partner);
    }
  }

 private:
  struct Arc {
    sdk::Cell partner;
    std::uint16_t table;
  };

  sdk::Cells cells_;
  std::vector<Arc> arcs_;
  std::array<int, sdk::Cell::count + 1> first_arcs_{};
  /// For any digits of a cell, those that they leave to its partner. Like arcs share a table.
  std::vector<std::array<std::uint16_t, 512>> tables_;
};

}  // namespace dedoku::search
