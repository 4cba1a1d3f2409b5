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

Digits spare_digits(const Candidates& pattern, Cell cell) {
  Digits spare = pattern.digits_in(cell);
  for (const Digit digit : pattern.digits_in(cell)) {
    for (const House house : houses_of(cell)) {
      if ((pattern[digit] & cells_of(house)).size() < 3) spare -= digit;
    }
  }
  return spare;
}

bool is_overfull(const Candidates& pattern, Digits digits, Cell cell) {
  for (const Digit digit : digits) {
    for (const House house : houses_of(cell)) {
      if ((pattern[digit] & cells_of(house)).size() >= 3) return true;
    }
  }
  return false;
}

}  // namespace bug
