// What a chain is made of.
#pragma once

#include <algorithm>
#include <dedoku/sdk/chains/chain.hpp>

namespace dedoku::sdk {

/// The digits of all its nodes.
[[nodiscard]] inline Digits digits_of(const Chain& chain) {
  Digits digits;
  for (const Inference& inference : chain) digits |= {inference.off.digit, inference.on.digit};
  return digits;
}

/// Whether all its strong links lie within cells.
[[nodiscard]] inline bool rests_on_cells(const Chain& chain) {
  return std::all_of(chain.begin(), chain.end(), [](const Inference& inference) {
    return inference.truth.is_cell() && !inference.set;
  });
}

[[nodiscard]] inline bool has_set(const Chain& chain) {
  return std::ranges::any_of(chain, [](const Inference& link) { return !link.set.empty(); });
}

[[nodiscard]] inline bool has_group(const Chain& chain) {
  return std::ranges::any_of(
      chain, [](const Inference& link) { return !link.off.is_single() || !link.on.is_single(); });
}

}  // namespace dedoku::sdk
