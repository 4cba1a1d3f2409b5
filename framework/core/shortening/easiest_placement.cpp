#include "core/shortening/easiest_placement.hpp"

#include <deque>
#include <ranges>
#include <unordered_set>

#include "core/model/effect.hpp"
#include "core/shortening/fingerprint.hpp"
#include "core/shortening/pruning.hpp"

namespace dedoku::shortening {
namespace {

constexpr std::size_t offers_per_use = 500;
/// After those that one step leads to, which are all looked at.
constexpr int most_further_positions = 300;

bool is_pattern(const Move& move, const sdk::Proof& proof) {
  return !move.places() || !is_lone_truth(proof);
}

/// Lower is easier, and the members count in this order.
struct Hardness {
  int patterns = 0;  ///< Steps that are no singles.
  std::int32_t hardest = 0;
  std::int32_t placement = 0;  ///< The difficulty of the step that places.

  explicit Hardness(const Path& path) {
    for (std::size_t index = 0; index < path.moves.size(); ++index) {
      add(path.moves[index], path.accounts[index]->step.proof);
    }
  }
  void add(const Move& move, const sdk::Proof& proof) {
    patterns += is_pattern(move, proof) ? 1 : 0;
    hardest = std::max(hardest, move.difficulty);
    if (move.places()) placement = move.difficulty;
  }
  friend auto operator<=>(const Hardness&, const Hardness&) = default;
};

bool ends_in_placement(const Path& path) {
  return !path.moves.empty() && path.moves.back().places();
}

/// The uses of the stages up to the last that the path draws on, and the routine ones.
std::vector<const Use*> uses_within_reach(const PathBuilder& builder, const Path& path) {
  std::vector<const Use*> uses = builder.uses();
  const Pipeline& pipeline = builder.pipeline();
  for (const Stage& stage : std::views::reverse(pipeline.stages)) {
    const auto is_drawn_on = [&path](const Use& use) {
      return std::ranges::count(path.moves, &use, &Move::use) != 0;
    };
    if (std::ranges::any_of(stage.uses, is_drawn_on)) break;
    for (const Use& use : stage.uses) {
      if (!use.is_routine) std::erase(uses, &use);
    }
  }
  return uses;
}

/// Whether a step of `use` at the end of `path` may lead to an easier placement than `best` has.
bool may_improve_on(const Path& best, const Path& path, const Use& use, bool gives_pattern) {
  const Hardness to_beat(best);
  Hardness at_least(path);
  if (use.is_routine) return at_least < to_beat;
  if (to_beat.patterns <= 1 && use.difficulty > to_beat.hardest) return false;
  if (gives_pattern) {
    ++at_least.patterns;
    at_least.hardest = std::max(at_least.hardest, use.difficulty);
  }
  return at_least < to_beat;
}

/// Breadth first. To keep it quick, a later step than the first must be routine, or of the
/// technique by which the given path places its digit.
Path easiest_from(PathBuilder& builder, const std::vector<const Use*>& uses, Path best) {
  const Use* placing = best.moves.back().use;
  const bool places_by_pattern = is_pattern(best.moves.back(), best.accounts.back()->step.proof);
  Path before_placing = builder.start();
  for (std::size_t index = 0; index + 1 < best.moves.size(); ++index) {
    builder.extend(before_placing, best.moves[index], best.accounts[index]);
  }
  std::deque<Path> queue{builder.start()};
  if (!before_placing.moves.empty()) queue.push_back(before_placing);
  std::unordered_set<std::uint64_t> seen;
  int further_positions = 0;
  for (; !queue.empty(); queue.pop_front()) {
    const Path& path = queue.front();
    const auto try_step = [&](const Move& move, const sdk::Proof& proof) {
      const bool is_further = !move.places() && !path.moves.empty();
      if (is_further && further_positions == most_further_positions) return;
      Hardness hardness(path);
      hardness.add(move, proof);
      if (hardness >= Hardness(best)) return;
      Path longer = path;
      if (!builder.extend(longer, move, account_of(path.board, proof))) return;
      if (move.places()) {
        best = std::move(longer);
      } else if (path.moves.empty() || seen.insert(fingerprint(longer.board)).second) {
        further_positions += is_further ? 1 : 0;
        queue.push_back(std::move(longer));
      }
    };
    for (const Use* use : uses) {
      if (!use->is_routine && use != placing && !path.moves.empty()) continue;
      if (may_improve_on(best, path, *use, use == placing && places_by_pattern)) {
        builder.list(*use, path, offers_per_use, try_step);
      }
    }
  }
  return best;
}

}  // namespace

void ease_placement(PathBuilder& builder, Answer& answer, Context& context) {
  if (answer.used_guess()) return;
  const Path plain =
      builder.begin(answer, PathBuilder::Routine::chosen, context.detail | sdk::whole_explanation,
                    context, Allowance(builder.pipeline(), answer));
  const Path needed = without_needless_steps(builder, plain, ends_in_placement);
  const Path best = easiest_from(builder, uses_within_reach(builder, needed), needed);
  if (best.cost < plain.cost || Hardness(best) < Hardness(plain)) builder.explain(best, answer);
}

}  // namespace dedoku::shortening
