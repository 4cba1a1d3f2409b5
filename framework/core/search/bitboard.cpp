// Conversions between a Bitboard and the project's other forms of a position.
#include "core/search/bitboard.hpp"

#include <dedoku/sdk/geometry.hpp>

#include "core/search/cell_digits.hpp"
#include "core/search/minirow.hpp"

namespace dedoku::search {
namespace {

/// The digits that a cell may hold, by its given. A value above 9 allows none.
constexpr auto digits_of_given = [] {
  std::array<std::uint32_t, 256> digits{0x1FF};
  for (int value = 1; value <= 9; ++value) digits[value] = 1U << (value - 1);
  return digits;
}();

sdk::Cells join_bands(const std::array<std::uint64_t, 3>& bands) {
  return sdk::Cells::from_bits(bands[0] | bands[1] << 27 | bands[2] << 54, bands[2] >> 10);
}

}  // namespace

Bitboard::Bitboard(const Values& givens) {
  const auto lane = [&](int cell) {
    return digits_of_given[givens[cell]] | digits_of_given[givens[cell + 27]] << 10 |
           digits_of_given[givens[cell + 54]] << 20;
  };
  for (int vector = 0; vector < 9; ++vector) {
    minirows_[vector] = Minirow{lane(3 * vector), lane(3 * vector + 1), lane(3 * vector + 2), 0};
  }
}

Bitboard::Bitboard(const sdk::Candidates& possible) : Bitboard(CellDigits(possible).bitboard()) {}

sdk::Candidates Bitboard::candidates() const {
  sdk::Candidates possible;
  for (const sdk::Digit digit : sdk::all_digits) {
    std::array<std::uint64_t, 3> bands{};
    for (int band = 0; band < 3; ++band) {
      Minirow cells{};
      for (int vector = 0; vector < 9; ++vector) {
        cells |= (minirows_[vector] >> (10 * band + digit.index()) & 1) << (3 * vector);
      }
      bands[band] = cells[0] | cells[1] << 1 | cells[2] << 2;
    }
    possible[digit] = join_bands(bands);
  }
  return possible;
}

Values Bitboard::values() const {
  Values values;
  for (const sdk::Cell cell : sdk::all_cells) {
    values[cell.index()] = static_cast<std::uint8_t>(digits(cell).first().index() + 1);
  }
  return values;
}

}  // namespace dedoku::search
