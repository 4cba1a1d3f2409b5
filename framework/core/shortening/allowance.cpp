#include "core/shortening/allowance.hpp"

#include <algorithm>
#include <ranges>

#include "core/model/target.hpp"

namespace dedoku::shortening {
namespace {

/// Of a slow technique in a stage that takes the first step, and so never waited for the rest. Its
/// steps take longest to find in the positions that have no easier ones.
std::size_t most_slow_steps(bool was_needed) { return was_needed ? 12 : 24; }

/// The calls that any hint can afford, however short its plain path is. A search that reaches the
/// difficulty of forcing chains takes up to some milliseconds, and an easier one far less.
int spare_calls_of(const Use& use, const Moves& plain) {
  constexpr std::int32_t difficulty_of_forcing = 800;
  if (is_slow(use)) return 0;
  std::int32_t hardest = use.difficulty;
  for (const Move& move : plain) {
    if (move.use == &use) hardest = std::max(hardest, move.difficulty);
  }
  return hardest >= difficulty_of_forcing ? 12 : 256;
}

}  // namespace

Allowance::Allowance(const Pipeline& pipeline, const Answer& plain) {
  std::vector<const Use*> ending_a_search;
  for (std::size_t index = 0; index < plain.moves.size(); ++index) {
    if (plain.steps[index].steps_since_found == 0)
      ending_a_search.push_back(plain.moves[index].use);
  }
  const auto searches_ended_by = [&](const Use& use) {
    return static_cast<int>(std::ranges::count(ending_a_search, &use));
  };
  // A search calls each technique up to the one that has a step. Unless that stage takes the first
  // step, it calls the rest of the stage too.
  int reached_use = 0;
  for (const Stage& stage : std::views::reverse(pipeline.stages)) {
    int reached_stage = reached_use;
    for (const Use& use : stage.uses) reached_stage += searches_ended_by(use);
    const bool takes_first = stage.pick == Pick::first;
    for (const Use& use : std::views::reverse(stage.uses)) {
      reached_use += searches_ended_by(use);
      if (use.is_routine) continue;
      const int calls = takes_first ? reached_use : reached_stage;
      // One step of a technique that was never reached may replace many others of its stage.
      const int at_least = reached_stage > 0 ? 1 : 0;
      const int spare = spare_calls_of(use, plain.moves);
      shares_.push_back(
          {.use = &use,
           .calls_to_list = std::max(calls, at_least) + spare,
           .calls_to_find_anew = 2 * calls + spare,
           .steps_per_list = takes_first && is_slow(use) ? most_slow_steps(calls > 0) : SIZE_MAX});
    }
  }
}

std::size_t Allowance::spend_on_listing(const Use& use) {
  const auto share = std::ranges::find(shares_, &use, &Share::use);
  if (share == shares_.end()) return SIZE_MAX;
  return share->calls_to_list-- > 0 ? share->steps_per_list : 0;
}

bool Allowance::spend_on_finding_anew(const Use& use) {
  const auto share = std::ranges::find(shares_, &use, &Share::use);
  return share == shares_.end() || share->calls_to_find_anew-- > 0;
}

}  // namespace dedoku::shortening
