// Which cells must differ under the rules, and what follows where some cells need a digit.
#pragma once

#include <dedoku/sdk/grid.hpp>
#include <span>

#include "core/search/cell_digits.hpp"

namespace dedoku::search {

class Peers {
 public:
  explicit Peers(const sdk::Geometry& geometry);

  [[nodiscard]] sdk::Geometry geometry() const { return geometry_; }

  /// Takes the digit of a solved cell from its peers.
  void clear_around(sdk::Cell cell, CellDigits& board) const {
    const Lanes digit = in_each_lane(board[cell]);
#pragma GCC unroll 11
    for (int index = 0; index < CellDigits::vector_count; ++index) {
      board.set_vector(index, board.vector(index) & ~(digit & masks_[cell].vector(index)));
    }
  }

  /// Each of the digits stands in one of the holders. So it solves its only home among them, and
  /// goes from the cells that see all of its homes. False if they cannot all find one.
  [[nodiscard]] bool require(sdk::Digits needed, std::span<const sdk::Cell> holders,
                             CellDigits& board) const;

 private:
  sdk::Geometry geometry_;
  sdk::Table<sdk::Cell, CellDigits> masks_;  // all digits in each peer
};

}  // namespace dedoku::search
