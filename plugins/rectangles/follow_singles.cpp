#include "follow_singles.hpp"

#include <algorithm>
#include <dedoku/sdk/board.hpp>
#include <span>

namespace rectangles {
namespace {

class Propagation {
 public:
  Propagation(const Grid& start, Candidate assumption) : board_(start) {
    enqueue({assumption, Truth(assumption.cell())});
  }

  /// Places the next single. Returns false if there is none, or it leads to a contradiction.
  bool advance() {
    if (done_ == queued_) return false;
    const Grid grid = board_.grid();
    const Digit digit = trail_[done_].placed.digit();
    const Cell cell = trail_[done_].placed.cell();
    const Digits displaced = grid.digits(cell) - digit;
    const Cells cleared = grid.homes(digit) & peers(cell);
    board_.place(digit, cell);

    Houses thinned;
    for (const Cell other : cleared) {
      if (!check_cell(other)) return false;
      thinned |= houses_of(other);
    }
    if (!check_homes(digit, thinned - houses_of(cell))) return false;
    for (const Digit other : displaced) {
      if (!check_homes(other, houses_of(cell))) return false;
    }
    removed_[digit] |= cleared;
    for (const Digit other : displaced) removed_[other] |= cell;
    ++done_;
    return true;
  }

  [[nodiscard]] const Candidates& removed() const { return removed_; }
  /// The assumption, then the singles placed so far.
  [[nodiscard]] std::span<const Single> trail() const { return {trail_.data(), done_}; }

 private:
  // A single that loses its candidate while it waits empties its truth, which these two notice.
  bool check_cell(Cell cell) {
    const Digits digits = board_.grid().digits(cell);
    if (digits.size() == 1) enqueue({{digits.first(), cell}, Truth(cell)});
    return !digits.empty();
  }

  bool check_homes(Digit digit, Houses houses) {
    for (const House house : houses) {
      const Slots slots = board_.grid().slots(digit, house);
      if (slots.empty()) return false;
      if (slots.size() == 1) enqueue({{digit, cell_at(house, slots.first())}, Truth(digit, house)});
    }
    return true;
  }

  /// A second digit for a cell is left out: placing the first leaves it without a home.
  void enqueue(Single single) {
    if (claimed_.contains(single.placed.cell())) return;
    claimed_ |= single.placed.cell();
    trail_[queued_++] = single;
  }

  Board board_;
  Candidates removed_;
  Cells claimed_;
  std::array<Single, Cell::count> trail_;
  std::size_t queued_ = 0;
  std::size_t done_ = 0;
};

/// The singles of the trail that the removal of `wanted` depends on.
std::vector<Single> trace_back(const Grid& grid, std::span<const Single> trail, Candidates wanted) {
  // Each removal is credited to the first placement that makes it.
  std::vector<Candidates> removals;
  Candidates live = grid.candidates();
  for (const Single& single : trail) {
    removals.push_back((live & conflicts(single.placed)) - Candidates(single.placed));
    live -= removals.back();
  }
  std::vector<Single> needed;
  for (std::size_t at = trail.size() - 1; at > 0; --at) {
    if (!removals[at].meets(wanted)) continue;
    needed.push_back(trail[at]);
    wanted |= members(trail[at].truth) - Candidates(trail[at].placed);
  }
  std::ranges::reverse(needed);
  return needed;
}

}  // namespace

Consequences follow_singles(const Grid& grid, Candidate assumption,
                            const std::optional<Candidates>& targets) {
  Propagation propagation(grid, assumption);
  while (propagation.advance()) {
    if (targets && targets->within(propagation.removed())) {
      return {propagation.removed(), trace_back(grid, propagation.trail(), *targets)};
    }
  }
  return {propagation.removed(), {}};
}

}  // namespace rectangles
