// A screen that spares building a LinkGraph where no X-Chain, and so no X-Cycle, removes anything.
// For each end of a conjugate pair it gathers the cells that lose the digit if that end does:
//
//     A = B - C = D      Without A, B is true and its peers are false. C is one of them, so D is
//                        true and its peers are false too. A peer of A among these is a victim.
#pragma once

#include <dedoku/sdk/combinations.hpp>
#include <dedoku/sdk/grid.hpp>
#include <dedoku/sdk/scratch.hpp>

namespace dedoku::sdk {
namespace detail {

class XChainScreen {
 public:
  [[nodiscard]] bool passes(const Grid& grid, Digit digit) {
    if (seen_[digit] != grid.homes(digit)) passed_[digit] = has_chain(grid, digit);
    seen_[digit] = grid.homes(digit);
    return passed_[digit];
  }

 private:
  bool has_chain(const Grid& grid, Digit digit) {
    const Houses conjugate = grid.conjugate_houses(digit);
    Cells ends;
    for (const House house : conjugate) {
      const auto [one, other] = both(grid.homes(digit, house));
      ends |= grid.homes(digit, house);
      ruled_out_[one] |= peers(other);
      ruled_out_[other] |= peers(one);
    }
    Cells victims;
    Cells finished;  // Their entries hold all that follows, so a later start need not go past them.
    for (const Cell start : ends) {
      Cells off = ruled_out_[start];
      finished |= start;
      for (Cells followed = start; const Cells next = (off & ends) - followed;) {
        const Cell cell = next.first();
        off |= ruled_out_[cell];
        followed |= finished.contains(cell) ? ruled_out_[cell] | cell : cell;
      }
      ruled_out_[start] = off;
      victims |= off & peers(start);
    }
    for (const Cell end : ends) ruled_out_[end] = {};
    return victims.meets(grid.homes(digit));
  }

  Candidates seen_;  // By digit: the homes for which passed_ holds.
  Table<Digit, bool> passed_;
  Table<Cell, Cells> ruled_out_;  // If the cell is not the digit, these are not either.
};

}  // namespace detail

/// False if no home of the digit sees both ends of any chain of its conjugate pairs. The techniques
/// of a plugin share the answer.
[[nodiscard]] inline bool may_have_x_chain(const Grid& grid, Digit digit, Scratch& scratch) {
  return !grid.is_classic() || scratch.shared().get<detail::XChainScreen>().passes(grid, digit);
}

/// The same for any digit.
[[nodiscard]] inline bool may_have_x_chain(const Grid& grid, Scratch& scratch) {
  if (!grid.is_classic()) return true;
  auto& screen = scratch.shared().get<detail::XChainScreen>();
  for (const Digit digit : all_digits) {
    if (screen.passes(grid, digit)) return true;
  }
  return false;
}

}  // namespace dedoku::sdk
