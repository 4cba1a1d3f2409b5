// Where the brute force under rules branches.
//
// Each dead end lays blame on the cells where it showed, and on the cell that was guessed last. Old
// blame fades. The next guess goes where there is most blame for the fewest cases, so the search
// settles first what keeps failing.
#pragma once

#include <functional>
#include <optional>

#include "core/search/variant/rule_propagator.hpp"

namespace dedoku::search {

class Guesser {
 public:
  /// Chooses which digit of a cell is tried first. If empty, that is the lowest.
  using PickDigit = std::function<sdk::Digit(sdk::Digits)>;

  explicit Guesser(sdk::Rules rules);

  /// Before any dead end, a cell is suspect for each of its demands.
  void suspect_demands(const RulePropagator& propagator);
  void note_dead_end(sdk::Cells failed, sdk::Cells guessed);

  /// A candidate to try both ways, or nothing if the board is solved. It is one of a cell's few
  /// digits or, with `tries_homes`, perhaps one of a digit's two homes.
  [[nodiscard]] std::optional<sdk::Candidate> choose(const CellDigits& board, const PickDigit& pick,
                                                     bool tries_homes) const;

 private:
  [[nodiscard]] std::optional<sdk::Candidate> one_of_two_homes(const CellDigits& board,
                                                               std::int64_t score_to_beat) const;

  std::vector<std::array<sdk::Cell, 9>> houses_;  // and the regions
  // In whole numbers, so that every machine takes the same path.
  sdk::Table<sdk::Cell, std::int64_t> blame_;
  std::int64_t unit_;  // it grows, which is how old blame fades
};

}  // namespace dedoku::search
