// The board of the brute-force search: all 729 candidates in nine vectors of 128 bits.
//
// A vector holds the minirow (three cells of one row and box) at the same spot in all three bands:
//
//              stack 0     stack 1     stack 2
//     row 0   vector 0    vector 1    vector 2      Its lanes are the minirow's three columns.
//     row 1   vector 3    vector 4    vector 5      The fourth lane is always zero.
//     row 2   vector 6    vector 7    vector 8
//
//     a lane:  00 g987654321 g987654321 g987654321  The digits of three cells. The guard bit g is
//                   band 2     band 1     band 0    zero, and catches the carry out of a cell.
//
// So one instruction applies a rule to every digit in every band, and no rule needs a branch.
#pragma once

#include <array>
#include <cstdint>
#include <dedoku/sdk/sets.hpp>
#include <optional>

#include "core/search/search.hpp"

namespace dedoku::search {

/// The compiler's own vector type, which becomes SSE on x86-64 and NEON on Arm.
using Minirow = std::uint32_t __attribute__((vector_size(16)));
using Minirows = std::array<Minirow, 9>;

class Bitboard {
 public:
  /// Leaves the board unset, so that a stack of boards costs nothing to make.
  Bitboard() = default;
  explicit Bitboard(const Values& givens);
  explicit Bitboard(const sdk::Candidates& possible);
  explicit Bitboard(const Minirows& minirows) : minirows_(minirows) {}

  /// Applies singles and locked candidates until nothing changes. False on a contradiction.
  [[nodiscard]] bool propagate();

  /// After propagate(): a candidate worth trying both ways, or nothing if the board is solved.
  [[nodiscard]] std::optional<sdk::Candidate> choose_guess() const;
  /// The same, chosen to settle more. It takes longer, and halves the guesses on hard puzzles.
  [[nodiscard]] std::optional<sdk::Candidate> choose_strong_guess() const;

  void place(sdk::Candidate candidate) {
    remove(candidate.cell(), sdk::Digits::all() - candidate.digit());
  }
  void eliminate(sdk::Candidate candidate) { remove(candidate.cell(), candidate.digit()); }

  [[nodiscard]] sdk::Digits digits(sdk::Cell cell) const {
    const Spot spot = spot_of(cell);
    return sdk::Digits::from_bits(minirows_[spot.vector][spot.lane] >> spot.shift) &
           sdk::Digits::all();
  }
  [[nodiscard]] sdk::Candidates candidates() const;
  [[nodiscard]] const Minirows& minirows() const { return minirows_; }
  /// The board must be solved.
  [[nodiscard]] Values values() const;

 private:
  struct Spot {
    int vector;
    std::uint32_t lane;
    int shift;
  };

  static constexpr Spot spot_of(sdk::Cell cell) {
    const auto index = static_cast<std::uint32_t>(cell.index());
    return {static_cast<int>(index % 27 / 3), index % 3, static_cast<int>(index / 27 * 10)};
  }

  // Writes the whole vector, because a load stalls behind a store to a part of it.
  void remove(sdk::Cell cell, sdk::Digits digits) {
    const Spot spot = spot_of(cell);
    const auto in_lane = reinterpret_cast<Minirow>(Minirow{0, 1, 2, 3} == spot.lane);
    minirows_[spot.vector] &= ~(in_lane & (digits.bits() << spot.shift));
  }

  Minirows minirows_;
};

}  // namespace dedoku::search
