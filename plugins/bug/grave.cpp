#include "bug.hpp"

namespace bug {

bool is_grave(const Grid& grid, const Candidates& pattern) {
  for (const Digit digit : all_digits) {
    for (const House house : houses_meeting(pattern[digit])) {
      if ((pattern[digit] & cells_of(house)).size() != 2) return false;
    }
  }
  for (const Cell cell : grid.unsolved()) {
    const Digits digits = pattern.digits_in(cell);
    if (digits.size() != 2 || !digits.within(grid.premise(cell))) return false;
  }
  return true;
}

}  // namespace bug
