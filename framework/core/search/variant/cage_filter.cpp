#include "core/search/variant/cage_filter.hpp"

namespace dedoku::search {
namespace {

inline Lanes has_several(Lanes digits) { return (digits & (digits - 1)) != 0; }

/// Narrows the cells, in each lane, to the digits of that lane's set. Returns the lanes that fail.
template <std::size_t Size>
inline Lanes fit_to_sets(Lanes sets, std::array<Lanes, Size>& cells) {
  Lanes failed{};
  Lanes naked{};
  for (Lanes& cell : cells) {
    cell &= sets;
    const Lanes single = cell & ~has_several(cell);
    failed |= naked & single;
    naked |= single;
  }
  Lanes once{};
  Lanes twice{};
  for (Lanes& cell : cells) {
    cell &= ~(naked & has_several(cell));
    twice |= once & cell;
    once |= cell;
  }
  failed |= once ^ sets;
  for (Lanes& cell : cells) {
    const Lanes hidden = cell & ~twice;
    failed |= (cell == 0) | (hidden & (hidden - 1));
    cell &= hidden | (hidden == 0);
  }
  return failed != 0;
}

}  // namespace

template <int Size>
bool CageFilter::narrow_cells(CellDigits& board, const Peers& peers) const {
  std::array<Lanes, Size> kept{};
  Lanes spared{};
  for (const Lanes sets : sets_) {
    std::array<Lanes, Size> cells;
    for (int place = 0; place < Size; ++place) cells[place] = in_each_lane(board[cells_[place]]);
    const Lanes fits = ~fit_to_sets(sets, cells);
    for (int place = 0; place < Size; ++place) kept[place] |= cells[place] & fits;
    spared |= ~sets & fits;
  }
  if (union_of(kept[0]).empty()) return false;
  sdk::Digits needed = sdk::all_digits - union_of(spared);
  for (int place = 0; place < Size; ++place) {
    const sdk::Digits digits = union_of(kept[place]);
    board.keep(digits, cells_[place]);
    needed -= digits.size() == 1 ? digits : sdk::Digits();
  }
  return needed.empty() || peers.require(needed, std::span(cells_).first(Size), board);
}

CageFilter::CageFilter(sdk::Cells cells, std::span<const sdk::Digits> sets) {
  if (sets.empty()) return;
  // Spare lanes repeat the first set.
  sets_.assign((sets.size() + lane_count - 1) / lane_count, in_each_lane(sets.front()));
  for (std::size_t index = 0; index < sets.size(); ++index) {
    sets_[index / lane_count][index % lane_count] = static_cast<std::int16_t>(sets[index].bits());
  }
  // A function for each size has no loops whose ends are hard to predict.
  constexpr std::array by_size{
      &CageFilter::narrow_cells<1>, &CageFilter::narrow_cells<2>, &CageFilter::narrow_cells<3>,
      &CageFilter::narrow_cells<4>, &CageFilter::narrow_cells<5>, &CageFilter::narrow_cells<6>,
      &CageFilter::narrow_cells<7>, &CageFilter::narrow_cells<8>, &CageFilter::narrow_cells<9>};
  narrow_ = by_size.at(cells.size() - 1);
  for (int place = 0; cells; ++place) cells_.at(place) = cells.pop();
}

}  // namespace dedoku::search
