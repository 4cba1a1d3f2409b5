#pragma once

#include <dedoku/sdk.hpp>
#include <dedoku/sdk/lines.hpp>

namespace fish {

using namespace dedoku::sdk;

/// Base lines whose homes for a digit lie in as many cover lines, but for any fins.
struct Fish {
  Digit digit;
  Houses base;
  Houses cover;
};

/// The homes in the base that the cover misses.
[[nodiscard]] inline Cells fins_of(const Grid& grid, const Fish& fish) {
  return (grid.homes(fish.digit) & cells_of(fish.base)) - cells_of(fish.cover);
}

/// The cells that lose the digit if no fin holds it.
[[nodiscard]] inline Cells rest_of_cover(const Fish& fish) {
  return cells_of(fish.cover) - cells_of(fish.base);
}

void explain_fish(Explanation& why, const Grid& grid, const Fish& fish);

extern const Technique x_wing;
extern const Technique swordfish;
extern const Technique jellyfish;
extern const Technique finned_x_wing;
extern const Technique finned_swordfish;
extern const Technique finned_jellyfish;

}  // namespace fish
