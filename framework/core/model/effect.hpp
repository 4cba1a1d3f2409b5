// Between a step's lists of placements and eliminations, and the sets that the board works with.
#pragma once

#include <cmath>
#include <dedoku/step.hpp>

namespace dedoku {

[[nodiscard]] constexpr double from_hundredths(std::int32_t difficulty) {
  return difficulty / static_cast<double>(DEDOKU_DIFFICULTY_SCALE);
}
[[nodiscard]] inline std::int32_t to_hundredths(double difficulty) {
  return static_cast<std::int32_t>(std::lround(difficulty * DEDOKU_DIFFICULTY_SCALE));
}

/// As Placements or Eliminations, in board order.
template <class Change>
[[nodiscard]] std::vector<Change> as_list(const sdk::Candidates& set) {
  std::vector<Change> changes;
  for (const sdk::Cell cell : set.cells()) {
    for (const sdk::Digit digit : set.digits_in(cell)) {
      changes.push_back({cell.row().number(), cell.column().number(), digit.value()});
    }
  }
  return changes;
}

/// The reverse of as_list().
template <class Change>
[[nodiscard]] sdk::Candidates as_set(const std::vector<Change>& changes) {
  sdk::Candidates set;
  for (const auto& [row, column, digit] : changes) set.insert({sdk::Digit(digit), {row, column}});
  return set;
}

/// Every candidate that the effect rules out, by removing it or by placing a rival.
[[nodiscard]] inline sdk::Candidates ruled_out_by(const sdk::Effect& effect,
                                                  const sdk::Geometry& geometry) {
  sdk::Candidates gone = effect.eliminations;
  for (const sdk::Candidate placed : effect.placements) {
    gone |= {sdk::all_digits - placed.digit(), placed.cell()};
    gone[placed.digit()] |= geometry.peers(placed.cell());
  }
  return gone;
}

/// Whether it is just one cell, or one digit in a house or a region.
[[nodiscard]] inline bool is_lone_truth(const sdk::Proof& proof) {
  return proof.size() == 1 && proof.rules.empty() && proof.sums.empty() && proof.deadly.empty();
}

/// Whether the step fills a cell for the plainest of reasons: one truth with one candidate left.
[[nodiscard]] inline bool is_single(const Step& step) {
  return step.placements.size() == 1 && step.eliminations.empty() && is_lone_truth(step.proof);
}

}  // namespace dedoku
