#include "core/search/variant/peers.hpp"

namespace dedoku::search {

Peers::Peers(const sdk::Geometry& geometry) : geometry_(geometry) {
  for (const sdk::Cell cell : sdk::all_cells) {
    masks_[cell].add(sdk::all_digits, geometry.peers(cell));
  }
}

bool Peers::require(sdk::Digits needed, std::span<const sdk::Cell> holders,
                    CellDigits& board) const {
  if (needed.empty()) return true;
  // A digit may stay in a cell if it has a home which that cell does not see.
  std::array<Lanes, CellDigits::vector_count> allowed;
  allowed.fill(~in_each_lane(needed));
  sdk::Digits once;
  sdk::Digits twice;
  sdk::Digits solved;
  for (const sdk::Cell holder : holders) {
    twice |= once & board[holder];
    once |= board[holder];
    solved |= board[holder].size() == 1 ? board[holder] : sdk::Digits();
    const Lanes digits = in_each_lane(board[holder]);
#pragma GCC unroll 11
    for (int index = 0; index < CellDigits::vector_count; ++index) {
      allowed[index] |= digits & ~masks_[holder].vector(index);
    }
  }
  if (!needed.within(once)) return false;
#pragma GCC unroll 11
  for (int index = 0; index < CellDigits::vector_count; ++index) {
    board.set_vector(index, board.vector(index) & allowed[index]);
  }
  if (const sdk::Digits with_one_home = needed - twice - solved) {
    for (const sdk::Cell holder : holders) {
      const sdk::Digits own = board[holder] & with_one_home;
      if (own.size() > 1) return false;
      if (own) board.keep(own, holder);
    }
  }
  return true;
}

}  // namespace dedoku::search
