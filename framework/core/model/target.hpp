// The one change that a player asks about.
#pragma once

#include <algorithm>
#include <dedoku/sdk/board.hpp>

#include "core/model/effect.hpp"
#include "core/model/use.hpp"

namespace dedoku {

struct Target {
  sdk::Candidate candidate;
  bool is_placement = false;

  /// Placing a rival removes a candidate too.
  [[nodiscard]] bool is_made_by(const sdk::Effect& effect, const sdk::Geometry& geometry) const {
    return (is_placement ? effect.placements : ruled_out_by(effect, geometry)).contains(candidate);
  }
  [[nodiscard]] bool is_made_in(const sdk::Board& board) const {
    return is_placement ? board.grid().solved_with(candidate.digit()).contains(candidate.cell())
                        : !board.possible().contains(candidate);
  }
  /// As the value of a technique's option `target`: 457 for r4c5=7, and -452 for r4c5<>2.
  [[nodiscard]] int number() const {
    const sdk::Cell cell = candidate.cell();
    return (is_placement ? 1 : -1) *
           (100 * (cell.row().number() + 1) + 10 * (cell.column().number() + 1) +
            candidate.digit().value());
  }
};

/// A technique whose whole search is slow declares an integer option `target`, to be told what is
/// wanted. This is that option's place among the use's.
[[nodiscard]] inline std::optional<std::size_t> target_option_of(const Use& use) {
  const std::vector<OptionSpec>& specs = use.technique->options;
  const auto found = std::ranges::find_if(specs, [](const OptionSpec& spec) {
    return spec.name == "target" && spec.type == DEDOKU_OPTION_INTEGER && spec.minimum == -999 &&
           spec.maximum == 999;
  });
  if (found == specs.end()) return std::nullopt;
  return found - specs.begin();
}

[[nodiscard]] inline bool is_slow(const Use& use) { return target_option_of(use).has_value(); }

}  // namespace dedoku
