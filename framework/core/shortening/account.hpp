// What a technique said about one step. A search keeps it with the step, so that it need not ask
// again when the steps before it change.
#pragma once

#include <dedoku/sdk/board.hpp>
#include <dedoku/step.hpp>
#include <memory>

namespace dedoku::shortening {

struct Account {
  sdk::Board board;  ///< The position in which the technique found the step.
  Step step;
  bool is_explained = false;  ///< If not, `step` has only its proof.

  /// Whether its words are as true of this other position: all that they rest on looks the same.
  [[nodiscard]] bool fits(const sdk::Board& other) const;
};
using AccountPtr = std::shared_ptr<const Account>;

/// For a step that is not explained yet.
[[nodiscard]] AccountPtr account_of(const sdk::Board& board, const sdk::Proof& proof);

}  // namespace dedoku::shortening
