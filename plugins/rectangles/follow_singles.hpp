// What naked and hidden singles make of an assumption.
#pragma once

#include <dedoku/sdk.hpp>
#include <optional>
#include <vector>

namespace rectangles {

using namespace dedoku::sdk;

struct Single {
  Candidate placed;
  Truth truth;  ///< It was the last candidate of this.
};

struct Consequences {
  Candidates removed;
  /// If the targets went: just the singles that this needed, in order.
  std::vector<Single> singles;
};

/// Follows the singles that the assumption brings about, nearest first, until all the targets are
/// removed or no single is left. It stops short of a placement that would leave a cell without a
/// candidate, or a digit without a home in a house.
[[nodiscard]] Consequences follow_singles(const Grid& grid, Candidate assumption,
                                          const std::optional<Candidates>& targets = {});

}  // namespace rectangles
