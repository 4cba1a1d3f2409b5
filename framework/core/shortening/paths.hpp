// Builds paths from any steps that a pipeline's techniques offer, not only from those that the
// pipeline would take. Shortest solutions and hints are both searched for with it.
#pragma once

#include <functional>
#include <map>

#include "core/model/answer.hpp"
#include "core/model/target.hpp"
#include "core/pipeline/pipeline.hpp"
#include "core/shortening/account.hpp"
#include "core/shortening/allowance.hpp"
#include "core/solving/caller.hpp"
#include "core/solving/context.hpp"

namespace dedoku::shortening {

/// The steps that a search has chosen, and where they lead.
struct Path {
  sdk::Board board;
  Moves moves;
  std::vector<AccountPtr> accounts;  ///< One for each move.
  int cost = 0;

  /// Leaves the board as it is.
  void add(const Move& move, AccountPtr account);
};

/// Costs are in hundredths, as difficulties are.
inline constexpr int truth_cost = 100;
/// What a step leaves a reader to check: 2, half its difficulty, and 1 for each truth or deadly
/// pattern.
[[nodiscard]] int cost_of(std::int32_t difficulty, const sdk::Proof& proof);
/// No step of this difficulty costs less.
[[nodiscard]] constexpr int least_cost(std::int32_t difficulty) {
  return 3 * truth_cost + difficulty / 2;
}

/// Which routine steps fill the rest of a grid.
enum class Finish : std::uint8_t { none, singles, basics };

/// One serves one thread. Its functions throw DeadlinePassed, and PluginError for a fault.
class PathBuilder {
 public:
  enum class Routine : std::uint8_t {
    chosen,  ///< Routine steps are chosen like any others.
    implied  ///< All that there are follow each chosen step, and a path does not list them.
  };
  using Visit = std::function<void(const Move&, const sdk::Proof&)>;

  explicit PathBuilder(const Pipeline& pipeline);

  /// Starts on the puzzle of an answer that has its verdict, and its steps with their proofs.
  /// Returns the path of that answer. The answer and the context must outlast the work on it.
  /// `detail` has the parts of each step that will be read, which those of the answer must have.
  /// A technique that has used up its allowance offers no more steps.
  [[nodiscard]] Path begin(const Answer& plain, Routine routine, std::uint32_t detail,
                           Context& context, Allowance allowance = {});
  /// The same where the answer has no path.
  void begin_at_start(const Answer& answer, Routine routine, Context& context);
  /// The path of no steps.
  [[nodiscard]] const Path& start() const { return start_; }

  /// Those that may run on this puzzle and do not guess, in the order of the pipeline.
  [[nodiscard]] const std::vector<const Use*>& uses() const { return uses_; }
  /// Visits up to `limit` steps that `use` offers at the end of the path, each effect once.
  /// With a target, only the steps that make that change count.
  void list(const Use& use, const Path& path, std::size_t limit, const Visit& visit,
            const std::optional<Target>& target = {});

  /// Makes the move, and the routine steps if they are implied. False on a contradiction.
  bool advance(sdk::Board& board, const Move& move);
  /// The same, at the end of a path.
  bool extend(Path& path, const Move& move, AccountPtr account);
  /// Extends the path by the first step of `use` that makes at least these changes. Returns false,
  /// and leaves the path alone, if it gets no such step.
  bool extend_anew(Path& path, const Use& use, const sdk::Effect& changes);

  /// How the routine steps finish the board, if they do. They must be implied.
  [[nodiscard]] Finish finish_of(sdk::Board board);

  /// Puts the path into the answer in place of its own, with routine steps and explanations.
  void explain(const Path& path, Answer& answer);

  void check_deadline() const;
  [[nodiscard]] const Pipeline& pipeline() const { return *pipeline_; }
  [[nodiscard]] std::span<const Instance> instances() const { return instances_; }

 private:
  /// Returns whether the technique offered a step that is wanted. A slow one is told the target.
  bool ask(const Use& use, const sdk::Board& board, const Wanted& wanted,
           const std::optional<Target>& target);
  bool do_routine(sdk::Board& board, Answer* record = nullptr, std::uint32_t detail = 0);

  const Pipeline* pipeline_;
  std::vector<Instance> instances_;
  std::vector<const Use*> uses_;
  std::vector<Instance*> routine_instances_;
  std::map<const Use*, Use> with_target_;  // copies of the slow uses, whose option is set
  Caller caller_;
  Caller routine_caller_;  // it runs while the steps of the other are visited
  Context* context_ = nullptr;
  std::uint32_t detail_ = 0;
  Allowance allowance_;
  Path start_;
};

}  // namespace dedoku::shortening
