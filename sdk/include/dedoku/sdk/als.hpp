// Almost locked sets: n cells of one house with n + 1 digits between them. Such a set can do
// without one of its digits at most: take any away, and it must hold all the others.
#pragma once

#include <algorithm>
#include <dedoku/sdk/grid.hpp>
#include <span>
#include <vector>

namespace dedoku::sdk {

struct Als {
  static constexpr int most_cells = 8;

  Cells cells;
  Digits digits;
  House house;  ///< The box, for a set that lies in a box and a line.
  int size = 0;
  /// Where each digit is a candidate in the set.
  Table<Digit, Cells> homes;
  /// The cells that see all those homes, whatever they hold. None, for a digit that the set lacks.
  Table<Digit, Cells> seers;

  /// The digits that have a live candidate among their seers. No other can join the set to
  /// anything.
  [[nodiscard]] Digits digits_in_sight(const Grid& grid) const {
    std::uint32_t bits = 0;
    for (int index = 0; index < Digit::count; ++index) {
      const Digit digit = Digit::from_index(index);
      bits |= static_cast<std::uint32_t>(seers[digit].meets(grid.homes(digit))) << index;
    }
    return Digits::from_bits(bits);
  }

  [[nodiscard]] Candidates candidates() const {
    Candidates all;
    for (const Digit digit : digits) all[digit] = homes[digit];
    return all;
  }
};

/// The digits of both sets that only one of them can hold, because all their homes in one see all
/// those in the other. No cell sees itself, so a digit of a shared cell is never among them.
[[nodiscard]] inline Digits restricted_commons(const Als& one, const Als& other) {
  Digits restricted;
  for (const Digit digit : (one.digits & other.digits)) {
    if (other.homes[digit].within(one.seers[digit])) restricted |= digit;
  }
  return restricted;
}

namespace detail {

/// common_peers() of any three neighbouring slots of a house, by house, third and subset.
inline constexpr auto peers_of_thirds = [] {
  Table<House, std::array<std::array<Cells, 8>, 3>> table;
  for (const House house : all_houses) {
    for (std::uint32_t third = 0; third < 3; ++third) {
      for (std::uint32_t subset = 0; subset < 8; ++subset) {
        table[house][third][subset] =
            common_peers(cells_at(house, Slots::from_bits(subset << (3 * third))));
      }
    }
  }
  return table;
}();

/// Without a loop, whose length would be hard to predict.
[[nodiscard]] constexpr Cells common_peers_at(House house, Slots slots) {
  const auto& thirds = peers_of_thirds[house];
  const std::uint32_t bits = slots.bits();
  return thirds[0][bits & 7U] & thirds[1][bits >> 3U & 7U] & thirds[2][bits >> 6U];
}

}  // namespace detail

/// Lists the sets of a position. Keep it in the scratch: it searches only the houses that changed.
/// It leaves out a set that contains a naked subset, which adds nothing to that subset and the
/// rest.
class AlmostLockedSets {
 public:
  /// Each set once, the smallest first, in an order that depends on the grid alone. The list lasts
  /// until the next call.
  [[nodiscard]] std::span<const Als* const> of(const Grid& grid, int max_cells = Als::most_cells) {
    refresh(grid, std::clamp(max_cells, 0, Als::most_cells));
    std::array<std::size_t, Als::most_cells + 2> starts{};
    for (const House house : all_houses) {
      for (const Als& set : sets_[house]) ++starts[set.size + 1];
    }
    for (std::size_t size = 1; size < starts.size(); ++size) starts[size] += starts[size - 1];
    by_size_.resize(starts.back());
    for (const House house : all_houses) {
      for (const Als& set : sets_[house]) by_size_[starts[set.size]++] = &set;
    }
    return by_size_;
  }

 private:
  void refresh(const Grid& grid, int max_cells) {
    if (max_cells != max_cells_) stale_ = all_houses;
    max_cells_ = max_cells;
    for (int index = 0; index < Cell::count; ++index) {
      const Cell cell = Cell::from_index(index);
      const Digits digits =
          grid.digits(cell).size() <= max_cells + 1 ? grid.digits(cell) : Digits();
      stale_ |= digits == contents_[cell] ? Houses() : houses_of(cell);
      contents_[cell] = digits;
    }
    // A house stays stale if memory runs out halfway.
    for (; stale_; stale_.drop_first()) enumerate(grid, stale_.first());
  }

  /// Each cell extends the subsets so far, unless that gives them too many digits. A subset is its
  /// digits, with its slots above them.
  void enumerate(const Grid& grid, House house) {
    constexpr int slot_shift = 16;
    const auto slots_of = [](std::uint32_t both) { return Slots::from_bits(both >> slot_shift); };
    const auto digits_of = [](std::uint32_t both) { return Digits::from_bits(both) & all_digits; };
    sets_[house].clear();
    std::array<std::uint32_t, 1U << Slot::count> subsets;
    subsets[0] = 0;
    std::size_t count = 1;
    for (const Slot slot : Slots::all()) {
      const Digits digits = contents_[cell_at(house, slot)];
      if (digits.empty()) continue;
      const std::uint32_t added = digits.bits() | Slots(slot).bits() << slot_shift;
      for (const std::uint32_t subset : std::span(subsets.data(), count)) {
        subsets[count] = subset | added;
        count += static_cast<std::size_t>(digits_of(subset | added).size() <= max_cells_ + 1);
      }
    }
    std::array<std::uint32_t, 1U << Slot::count> locked;
    std::size_t locked_count = 0;
    std::size_t kept = 0;
    for (std::size_t at = 1; at < count; ++at) {
      const std::uint32_t subset = subsets[at];
      const int spare_digits = digits_of(subset).size() - slots_of(subset).size();
      subsets[kept] = locked[locked_count] = subset;
      kept += static_cast<std::size_t>(spare_digits == 1);
      locked_count += static_cast<std::size_t>(spare_digits == 0);
    }
    for (const std::uint32_t subset : std::span(subsets.data(), kept)) {
      const auto is_part = [subset](std::uint32_t part) { return (part & ~subset) == 0; };
      if (std::ranges::any_of(std::span(locked.data(), locked_count), is_part)) continue;
      add(grid, house, slots_of(subset), digits_of(subset));
    }
  }

  void add(const Grid& grid, House house, Slots slots, Digits digits) {
    const Cells cells = cells_at(house, slots);
    if (!house.is_box() && cells.within(cells_of(cells.first().box()))) return;
    Als& set = sets_[house].emplace_back();
    set.cells = cells;
    set.digits = digits;
    set.house = house;
    set.size = slots.size();
    for (const Digit digit : digits) {
      set.homes[digit] = grid.homes(digit) & cells;
      set.seers[digit] = detail::common_peers_at(house, slots & grid.slots(digit, house));
    }
  }

  int max_cells_ = 0;
  Table<Cell, Digits>
      contents_;  // of the cells that could be in a set: all that the sets depend on
  Houses stale_;
  Table<House, std::vector<Als>> sets_;
  std::vector<const Als*> by_size_;
};

}  // namespace dedoku::sdk
