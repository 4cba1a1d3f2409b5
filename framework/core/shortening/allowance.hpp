// How often the search for a better hint may call each technique. One call can take a million times
// as long as another, so each technique's calls are set against its own calls on the plain path.
// The search then takes a few times as long as that path, whatever the pipeline and the puzzle.
// It does not count polls, whose number depends on what a technique remembers of earlier puzzles.
#pragma once

#include <vector>

#include "core/model/answer.hpp"
#include "core/pipeline/pipeline.hpp"

namespace dedoku::shortening {

class Allowance {
 public:
  /// Without a limit.
  Allowance() = default;
  /// `plain` has the pipeline's own path, with its steps. Routine techniques get no limit.
  Allowance(const Pipeline& pipeline, const Answer& plain);

  /// Counts a call that lists steps, and returns how many it may list: 0 if no call is left.
  [[nodiscard]] std::size_t spend_on_listing(const Use& use);
  /// Counts a call that looks for a known step in another position. False if none is left.
  [[nodiscard]] bool spend_on_finding_anew(const Use& use);

 private:
  struct Share {
    const Use* use = nullptr;
    int calls_to_list = 0;
    int calls_to_find_anew = 0;
    std::size_t steps_per_list = SIZE_MAX;
  };
  std::vector<Share> shares_;
};

}  // namespace dedoku::shortening
