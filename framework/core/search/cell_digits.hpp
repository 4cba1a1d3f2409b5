// The digits that each cell could have. It is the board of the brute force under rules.
//
// A cell is a lane of 16 bits, so a vector holds eight cells and eleven vectors hold the board.
#pragma once

#include <bit>
#include <dedoku/sdk/geometry.hpp>
#include <dedoku/sdk/lanes.hpp>

#include "core/search/bitboard.hpp"

namespace dedoku::search {

/// Eight sets of digits. A comparison gives all ones in each lane where it holds.
using Lanes = std::int16_t __attribute__((vector_size(16)));
inline constexpr int lane_count = 8;

[[nodiscard]] inline Lanes in_each_lane(sdk::Digits digits) {
  const auto bits = static_cast<std::int16_t>(digits.bits());
  return Lanes{} + bits;
}

/// The digits that stand in any lane.
[[nodiscard]] inline sdk::Digits union_of(Lanes lanes) {
  const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(lanes);
  std::uint64_t bits = halves[0] | halves[1];
  bits |= bits >> 32U;
  return sdk::Digits::from_bits((bits | bits >> 16U) & sdk::all_digits.bits());
}

class CellDigits {
 public:
  static constexpr int vector_count = 11;

  CellDigits() = default;
  explicit CellDigits(const sdk::Candidates& possible) {
    constexpr Lanes own_bit{1, 2, 4, 8, 16, 32, 64, 128};
#pragma GCC unroll 6
    for (int first = 0; first < sdk::Cell::count; first += 2 * lane_count) {
      Lanes low{};
      Lanes high{};
#pragma GCC unroll 9
      for (int index = sdk::Digit::count - 1; index >= 0; --index) {
        const sdk::Cells& cells = possible[sdk::Digit::from_index(index)];
        const std::uint64_t word = first < 64 ? cells.low_bits() : cells.high_bits();
        const auto bits = static_cast<std::int16_t>(word >> first % 64);
        const Lanes sixteen = Lanes{} + bits;
        // A comparison that holds is -1, so this shifts the digit's bit in.
        low = low + low - ((sixteen & own_bit) == own_bit);
        high = high + high - ((sixteen & own_bit << 8) == own_bit << 8);
      }
      set_vector(first / lane_count, low);
      set_vector(first / lane_count + 1, high);
    }
  }
  explicit CellDigits(const Bitboard& bitboard) {
    for (int band = 0; band < 3; ++band) {
      for (int index = 0; index < 9; ++index) {
        // The next minirow writes over the fourth lane.
        const Minirow cells = bitboard.minirows()[index] >> 10 * band & sdk::all_digits.bits();
        const auto four = __builtin_convertvector(cells, FourLanes);
        std::memcpy(&lanes_[27 * band + 3 * index], &four, sizeof four);
      }
    }
  }
  [[nodiscard]] Bitboard bitboard() const {
    Minirows minirows{};
    for (int index = 0; index < 9; ++index) {
      for (int band = 0; band < 3; ++band) {
        FourLanes four;
        std::memcpy(&four, &lanes_[27 * band + 3 * index], sizeof four);
        minirows[index] |= __builtin_convertvector(four, Minirow) << 10 * band;
      }
      minirows[index] &= Minirow{~0U, ~0U, ~0U, 0};
    }
    return Bitboard(minirows);
  }

  [[nodiscard]] sdk::Digits operator[](sdk::Cell cell) const {
    return sdk::Digits::from_bits(lanes_[cell.index()]);
  }
  void keep(sdk::Digits digits, sdk::Cell cell) { lanes_[cell.index()] &= digits.bits(); }
  void add(sdk::Digits digits, sdk::Cells cells) {
    constexpr Lanes own_bit{1, 2, 4, 8, 16, 32, 64, 128};
#pragma GCC unroll 11
    for (int index = 0; index < vector_count; ++index) {
      const std::uint64_t word = index < 8 ? cells.low_bits() : cells.high_bits();
      const auto eight = static_cast<std::int16_t>(word >> index % 8 * 8 & 0xFFU);
      set_vector(index, vector(index) | (((own_bit & eight) != 0) & in_each_lane(digits)));
    }
  }

  [[nodiscard]] Lanes vector(int index) const {
    return std::bit_cast<Lanes>(sdk::detail::load(lanes_.data(), index));
  }
  void set_vector(int index, Lanes lanes) {
    sdk::detail::store(std::bit_cast<sdk::detail::Vector>(lanes), lanes_.data(), index);
  }

  /// The cells that have exactly one digit.
  [[nodiscard]] sdk::Cells solved() const {
    const auto from = [this](int first) -> std::uint64_t {
      return sdk::detail::lanes_with_count<1>(&lanes_[first]);
    };
    return sdk::Cells::from_bits(from(0) | from(32) << 32U, from(64));
  }
  /// The cells whose digits are not those that they have on the other board.
  [[nodiscard]] sdk::Cells differing_from(const CellDigits& other) const {
    CellDigits marks;
    for (int index = 0; index < vector_count; ++index) {
      marks.set_vector(index, -(vector(index) != other.vector(index)));
    }
    return marks.solved();
  }

  [[nodiscard]] sdk::Cells emptied() const { return sdk::all_cells - differing_from({}); }

 private:
  using FourLanes = std::uint16_t __attribute__((vector_size(8)));

  alignas(16) std::array<std::uint16_t, 96> lanes_{};
};

}  // namespace dedoku::search
