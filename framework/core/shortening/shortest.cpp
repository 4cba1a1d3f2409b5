// Paths wait in one queue for each number of steps. A pass goes down the queues, and tries every
// step at the end of the most promising path of each. So the first pass is a greedy search, each
// further one widens it, and the work is bounded by the passes times the length of a solution.
#include "core/shortening/shortest.hpp"

#include <cstdint>
#include <map>
#include <unordered_map>

#include "core/shortening/fingerprint.hpp"
#include "core/shortening/pruning.hpp"

namespace dedoku::shortening {
namespace {

/// How many steps to try in one position. Techniques offer their best first, and the pipeline has
/// the plain and cheap ones first.
constexpr std::size_t steps_per_use = 100;
constexpr std::size_t enough_steps = 300;
constexpr std::size_t longest_queue = 256;
constexpr std::uint64_t passes_per_raise = 8;

/// Lower is better: the cost so far, and the candidates that are still to be removed.
int promise_of(const sdk::Board& board, int cost) {
  const sdk::Grid grid = board.grid();
  return cost + truth_cost * (grid.candidates().size() - grid.unsolved().size());
}

/// A harder technique than the plain path needs often gives a shorter one, but the hardest take too
/// long to ask. So the search goes halfway from that path's hardest to the pipeline's.
std::int32_t halfway_to_hardest(std::int32_t difficulty, const std::vector<const Use*>& uses) {
  return (difficulty + std::ranges::max(uses, {}, &Use::difficulty)->difficulty) / 2;
}

std::int32_t hardest_of(const Path& path) {
  std::int32_t hardest = 0;
  for (const Move& move : path.moves) hardest = std::max(hardest, move.use->difficulty);
  return hardest;
}

class ShortestSearch {
 public:
  ShortestSearch(PathBuilder& builder, const Path& plain, std::uint64_t effort,
                 const std::optional<Target>& target = {})
      : builder_(&builder),
        target_(target),
        best_(without_needless_steps(plain)),
        passes_(effort),
        hardest_(halfway_to_hardest(hardest_of(plain), builder.uses())) {
    queues_.emplace_back().emplace(0, builder.start());
  }

  Path run() {
    if (target_) try_steps_that_make_target();
    bool has_tried = true;
    for (std::uint64_t pass = 1; has_tried && pass <= passes_; ++pass) {
      has_tried = false;
      if (pass % passes_per_raise == 0) admit_harder_techniques();
      // NOLINTNEXTLINE(modernize-loop-convert): the loop adds queues
      for (std::size_t length = 0; length < queues_.size(); ++length) {
        if (const std::optional<Path> path = take_from(queues_[length])) {
          try_steps_after(*path);
          has_tried = true;
        }
      }
    }
    return best_;
  }

 private:
  using Queue = std::multimap<int, Path>;

  [[nodiscard]] bool can_win(int cost, std::int32_t difficulty = 0) const {
    return cost + least_cost(difficulty) < best_.cost;
  }
  [[nodiscard]] bool is_goal(const sdk::Board& board) const {
    return target_ ? target_->is_made_in(board) : board.grid().unsolved().empty();
  }
  [[nodiscard]] Path without_needless_steps(const Path& path) const {
    return shortening::without_needless_steps(
        *builder_, path, [this](const Path& rest) { return is_goal(rest.board); });
  }

  /// The passes see only the first steps of each technique, and these may come far later.
  void try_steps_that_make_target() {
    const Path& start = builder_->start();
    const auto try_if_cheaper = [&](const Move& move, const sdk::Proof& proof) {
      const int cost = cost_of(move.difficulty, proof);
      if (cost < best_.cost) try_step(start, move, proof, cost);
    };
    for (const Use* use : builder_->uses()) {
      if (!can_win(0, use->difficulty)) continue;
      builder_->list(*use, start, steps_per_use, try_if_cheaper, target_);
    }
  }

  std::optional<Path> take_from(Queue& queue) {
    while (!queue.empty()) {
      Path path = std::move(queue.extract(queue.begin()).mapped());
      const auto known = least_cost_.find(fingerprint(path.board));
      const bool is_beaten = known != least_cost_.end() && known->second < path.cost;
      if (!is_beaten && can_win(path.cost)) return path;
    }
    return std::nullopt;
  }

  /// Goes halfway again, and asks the techniques that this admits in the first position.
  void admit_harder_techniques() {
    const std::int32_t asked = hardest_;
    hardest_ = halfway_to_hardest(asked, builder_->uses());
    try_steps_after(builder_->start(), asked + 1);
  }

  void try_steps_after(const Path& path, std::int32_t easiest = 0) {
    const int cost_to_beat = best_.cost;
    std::unordered_map<std::uint64_t, int> cost_of_effect;
    for (const Use* use : builder_->uses()) {
      if (cost_of_effect.size() >= enough_steps) break;
      const bool is_stuck = easiest == 0 && cost_of_effect.empty();
      if (use->difficulty < easiest || (use->difficulty > hardest_ && !is_stuck)) continue;
      if (!can_win(path.cost, use->difficulty)) continue;
      builder_->list(*use, path, steps_per_use, [&](const Move& move, const sdk::Proof& proof) {
        const int cost = path.cost + cost_of(move.difficulty, proof);
        int& known = cost_of_effect.try_emplace(fingerprint(move), INT32_MAX).first->second;
        if (cost >= std::min(known, best_.cost)) return;
        known = cost;
        try_step(path, move, proof, cost);
      });
    }
    if (best_.cost < cost_to_beat) best_ = without_needless_steps(best_);
  }

  void try_step(const Path& path, const Move& move, const sdk::Proof& proof, int cost) {
    sdk::Board board = path.board;
    if (!builder_->advance(board, move)) return;
    const auto longer = [&] {
      Path result{board, path.moves, path.accounts, path.cost};
      result.add(move, account_of(path.board, proof));
      return result;
    };
    if (is_goal(board)) {
      best_ = longer();
      return;
    }
    int& least = least_cost_.try_emplace(fingerprint(board), INT32_MAX).first->second;
    if (cost >= least || !can_win(cost)) return;
    least = cost;

    const std::size_t length = path.moves.size() + 1;
    if (length == queues_.size()) queues_.emplace_back();
    Queue& queue = queues_[length];
    const int promise = promise_of(board, cost);
    // The queue does not depend on the effort, so that more effort never finds a worse path.
    const bool is_full = queue.size() == longest_queue;
    if (is_full && promise >= queue.rbegin()->first) return;
    queue.emplace(promise, longer());
    if (is_full) queue.erase(std::prev(queue.end()));
  }

  PathBuilder* builder_;
  std::optional<Target> target_;
  Path best_;
  std::uint64_t passes_;
  std::int32_t hardest_;
  std::vector<Queue> queues_;
  std::unordered_map<std::uint64_t, int> least_cost_;  // of reaching each position
};

}  // namespace

void shorten(PathBuilder& builder, std::uint64_t effort, Answer& answer, Context& context) {
  if (answer.status != Status::solved || answer.used_guess()) return;
  const Path plain = builder.begin(answer, PathBuilder::Routine::implied, context.detail, context);
  if (plain.moves.empty()) return;
  const Path best = builder.start().board.grid().unsolved().empty()
                        ? builder.start()
                        : ShortestSearch(builder, plain, effort).run();
  if (best.cost < plain.cost) builder.explain(best, answer);
}

void shorten_to(const Target& target, PathBuilder& builder, Answer& answer, Context& context) {
  constexpr std::uint64_t effort = 1;
  if (answer.used_guess()) return;
  const std::uint32_t detail = context.detail | sdk::whole_explanation;
  const Allowance allowance(builder.pipeline(), answer);
  const Path plain =
      builder.begin(answer, PathBuilder::Routine::implied, detail, context, allowance);
  const Path best = target.is_made_in(builder.start().board)
                        ? builder.start()
                        : ShortestSearch(builder, plain, effort, target).run();
  if (best.cost < plain.cost) builder.explain(best, answer);

  // The search took every routine step there is, but the player is told only those that it needs.
  const Path whole =
      builder.begin(answer, PathBuilder::Routine::chosen, detail, context, allowance);
  const auto makes_target = [&target](const Path& path) { return target.is_made_in(path.board); };
  const Path needed = without_needless_steps(builder, whole, makes_target);
  if (needed.cost < whole.cost) builder.explain(needed, answer);
}

}  // namespace dedoku::shortening
