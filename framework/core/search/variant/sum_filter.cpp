#include "core/search/variant/sum_filter.hpp"

namespace dedoku::search {
namespace {

/// Each digit d as 10 - d, which turns a greatest sum into a least one.
constexpr auto mirror_images = [] {
  std::array<std::uint16_t, 512> images{};
  for (std::uint32_t bits = 1; bits < images.size(); ++bits) {
    images[bits] = images[bits & (bits - 1)] | 256U >> std::countr_zero(bits);
  }
  return images;
}();

template <bool Mirrored>
std::uint32_t seen_as(std::uint32_t bits) {
  return Mirrored ? mirror_images[bits] : bits;
}

/// The lowest free digit that is not below all of the cell's own, or 0.
std::uint32_t first_free(std::uint32_t free, std::uint32_t own) {
  const std::uint32_t choices = free & (own | (0 - own));
  return choices & (0 - choices);
}

/// Each cell in turn takes its first free digit. `usable` are those that any of them can have.
template <bool Mirrored>
Filling lowest_filling(std::span<const sdk::Cell> cells, sdk::Digits usable,
                       const CellDigits& board) {
  const std::uint32_t all = seen_as<Mirrored>(usable.bits());
  std::uint32_t free = all;
  for (const sdk::Cell cell : cells)
    free ^= first_free(free, seen_as<Mirrored>(board[cell].bits()));
  return {all ^ free, free};
}

/// The cells may pass the filling's sum by `slack` at most. Returns the digits that they then need.
template <bool Mirrored>
sdk::Digits stay_near(Filling filling, int slack, std::span<const sdk::Cell> cells,
                      CellDigits& board) {
  for (const sdk::Cell cell : cells) {
    // Without this cell the others spare one digit, which lies below its first free one.
    const std::uint32_t own = seen_as<Mirrored>(board[cell].bits());
    const std::uint32_t may_be_spared = filling.taken & (first_free(filling.free, own) - 1);
    const std::uint32_t allowed = (1U << (std::bit_width(may_be_spared) + slack)) - 1;
    board.keep(sdk::Digits::from_bits(seen_as<Mirrored>(allowed & sdk::all_digits.bits())), cell);
  }
  std::uint32_t replaceable = 0;
  for (int step = 1; step <= slack; ++step) replaceable |= filling.free >> step;
  return sdk::Digits::from_bits(seen_as<Mirrored>(filling.taken & ~replaceable));
}

}  // namespace

SumFilter::SumFilter(const sdk::Equation& equation, std::span<const sdk::Cells> groups)
    : open_cells_(equation.cells.size()), total_(equation.total) {
  for (const sdk::Cells group : groups) {
    groups_.push_back(
        {equation.weights[group.first()], static_cast<int>(cells_.size()), group.size()});
    for (const sdk::Cell cell : group) cells_.push_back(cell);
  }
}

/// Adds the group's bounds to `low` and `high`. False if its cells cannot all differ.
inline bool SumFilter::fill(Group& group, const CellDigits& board, int& low, int& high) {
  sdk::Digits any;
  sdk::Digits solved;
  int count = 0;
  for (const sdk::Cell cell : std::span(cells_).subspan(group.first, group.size)) {
    const sdk::Digits digits = board[cell];
    const bool is_solved = digits.size() == 1;
    any |= digits;
    solved |= sdk::Digits::from_bits(digits.bits() * static_cast<unsigned>(is_solved));
    open_cells_[group.first + count] = cell;
    count += static_cast<int>(!is_solved);
  }
  const sdk::Digits usable = any - solved;
  const auto open = std::span(open_cells_).subspan(group.first, count);
  group.open = count;
  group.spread =
      static_cast<int>(std::bit_width(usable.bits())) - 1 - std::countr_zero(usable.bits());
  group.lowest = lowest_filling<false>(open, usable, board);
  group.highest = lowest_filling<true>(open, usable, board);

  const sdk::Digits lowest = solved | sdk::Digits::from_bits(group.lowest.taken);
  const sdk::Digits highest = solved | sdk::Digits::from_bits(seen_as<true>(group.highest.taken));
  low += group.weight * sum_of(group.weight > 0 ? lowest : highest);
  high += group.weight * sum_of(group.weight > 0 ? highest : lowest);
  return lowest.size() == group.size && highest.size() == group.size;
}

bool SumFilter::narrow(CellDigits& board, const Peers& peers) {
  int low = 0;
  int high = 0;
  for (Group& group : groups_) {
    if (!fill(group, board, low, high)) return false;
  }
  if (total_ < low || total_ > high) return false;

  for (const Group& group : groups_) {
    const int unit = std::abs(group.weight);
    // How far the group may rise above its lowest filling, and fall below its highest.
    const int rise = group.weight > 0 ? total_ - low : high - total_;
    const int fall = high - low - rise;
    const int harmless = unit * group.spread;
    if (std::min(rise, fall) >= harmless) continue;
    const auto open = std::span(open_cells_).subspan(group.first, group.open);
    sdk::Digits needed;
    if (rise < harmless) needed |= stay_near<false>(group.lowest, rise / unit, open, board);
    if (fall < harmless) needed |= stay_near<true>(group.highest, fall / unit, open, board);
    if (group.open > 1 && !peers.require(needed, open, board)) return false;
  }
  return true;
}

}  // namespace dedoku::search
