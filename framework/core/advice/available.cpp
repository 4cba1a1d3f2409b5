#include "core/advice/available.hpp"

#include <exception>
#include <map>

#include "core/advice/backdoors.hpp"
#include "core/advice/mistakes.hpp"
#include "core/advice/target.hpp"
#include "core/model/variant.hpp"
#include "core/shortening/fingerprint.hpp"

namespace dedoku::advice {
namespace {

std::size_t proof_length(const Step& step) {
  return step.proof.empty() ? SIZE_MAX : step.proof.size() + step.proof.deadly.size() / 2;
}

int cost_of(const Step& step) {
  return shortening::cost_of(to_hundredths(step.difficulty), step.proof);
}

/// Tells whether a step is one of those that are asked for.
class Selector {
 public:
  Selector(const Selection& selection, shortening::PathBuilder& builder, const sdk::Board& start)
      : selection_(&selection), builder_(&builder), start_(&start) {}

  /// It runs within a technique's call, so it keeps any exception for rethrow().
  Keep judge(const Move& move) noexcept {
    try {
      const std::optional<Target>& target = selection_->target;
      if (target && !target->is_made_by(move.effect(), start_->grid())) return Keep::no;
      return !selection_->solves || finish_after(move) != shortening::Finish::none ? Keep::yes
                                                                                   : Keep::no;
    } catch (...) {
      failure_ = std::current_exception();
      return Keep::no_more;
    }
  }
  /// Not for a deadline, since the steps so far are still of use.
  void rethrow() const {
    try {
      if (failure_) std::rethrow_exception(failure_);
    } catch (const DeadlinePassed&) {
      return;
    }
  }

  shortening::Finish finish_after(const Move& move) {
    const std::uint64_t effect = shortening::fingerprint(move);
    if (const auto known = finishes_.find(effect); known != finishes_.end()) return known->second;
    sdk::Board board = *start_;
    apply(move, board);
    const shortening::Finish finish = builder_->finish_of(board);
    finishes_.emplace(effect, finish);
    return finish;
  }

 private:
  const Selection* selection_;
  shortening::PathBuilder* builder_;
  const sdk::Board* start_;
  std::map<std::uint64_t, shortening::Finish> finishes_;
  std::exception_ptr failure_;
};

/// The steps so far: each effect once, where it first came, by its shortest proof.
class DistinctSteps {
 public:
  /// Gives a new effect its place in the list, while there is room. `caller` is offering the move.
  Keep admit(const Move& move, const Caller& caller, std::uint64_t limit) {
    count_cases(caller);
    const std::uint64_t effect = shortening::fingerprint(move);
    if (place_of_effect_.contains(effect)) return Keep::yes;
    is_cut_short_ = place_of_effect_.size() + further_cases_ >= limit;
    if (is_cut_short_) return Keep::no_more;
    place_of_effect_.emplace(effect, place_of_effect_.size());
    is_last_uncounted_ = true;
    return Keep::yes;
  }
  [[nodiscard]] bool is_cut_short() const { return is_cut_short_; }

  /// A nested net is as long as hundreds of other steps, so each case counts against the limit. Its
  /// cases are known only once the technique has gone on from it.
  void count_cases(const Caller& caller) {
    if (!std::exchange(is_last_uncounted_, false)) return;
    const std::size_t cases = caller.reasoning_of(caller.moves().back()).branches.size();
    further_cases_ += std::max<std::size_t>(cases, 1) - 1;
  }

  /// In the order in which they were admitted.
  void add(const Move& move, Step step) {
    const std::size_t place = place_of_effect_.at(shortening::fingerprint(move));
    const bool is_new = place == steps_.size();
    if (is_new) steps_.emplace_back();
    auto& [kept_move, kept_step] = steps_[place];
    if (!is_new && proof_length(step) >= proof_length(kept_step)) return;
    kept_move = moves_.size();
    kept_step = std::move(step);
    moves_.add(move);
  }

  void sort_simplest_first() {
    std::ranges::sort(steps_, {}, [](const auto& entry) {
      return std::pair(cost_of(entry.second), entry.first);
    });
  }

  void move_into(Answer& answer) {
    for (auto& [move, step] : steps_) {
      answer.moves.add(moves_[move]);
      answer.steps.push_back(std::move(step));
    }
  }

 private:
  std::uint64_t further_cases_ = 0;
  bool is_last_uncounted_ = false;
  bool is_cut_short_ = false;
  Moves moves_;
  std::vector<std::pair<std::size_t, Step>> steps_;  // each with the index of its move
  std::map<std::uint64_t, std::size_t> place_of_effect_;
};

/// What the list does not show by itself.
std::string remark_on(const Selection& selection, const shortening::PathBuilder& builder,
                      const Answer& answer) {
  if (selection.solves) {
    const sdk::Board& after_routine = builder.start().board;
    if (after_routine.grid().unsolved().empty()) return std::string(needs_only_routine);
    if (after_routine.possible() == answer.start.possible()) return {};
    return "routine steps are left, and more steps that finish the puzzle may appear after them";
  }
  if (!selection.target || !answer.steps.empty()) return {};
  return sdk::text("{} is true, but no single step makes it; a hint may give a path of several",
                   text_of(*selection.target));
}

}  // namespace

void list_steps(std::span<Instance> instances, shortening::PathBuilder& builder,
                const Selection& selection, Answer& answer, Context& context) {
  if (!check_position(answer, context.deadline)) return;
  if (selection.target && !check_target(*selection.target, answer, context.deadline)) return;
  if (selection.solves) {
    builder.begin_at_start(answer, shortening::PathBuilder::Routine::implied, context);
  }
  const Uniqueness uniqueness = builder.pipeline().assume_unique;
  const std::uint64_t limit = selection.limit;
  Selector selector(selection, builder, answer.start);
  DistinctSteps found;
  Caller caller;
  const MoveFilter admit = [&](const Move& move) {
    const Keep choice = selector.judge(move);
    return choice == Keep::yes ? found.admit(move, caller, limit) : choice;
  };
  const Wanted wanted{
      .limit = SIZE_MAX, .detail = context.detail | sdk::whole_explanation, .filter = &admit};
  bool passed_over = false;
  const Variant variant = variant_of(answer.start.grid());
  std::size_t admitted = 0;
  for (Instance& instance : instances) {
    if (!variant.admits(*instance.use().technique)) continue;
    ++admitted;
    if (instance.use().max_uses == 0) continue;  // each step listed would be the first of a path
    if (!may_run(instance.use(), uniqueness, [&answer] { return answer.solutions; })) {
      passed_over = true;
      continue;
    }
    caller.begin(answer.start, wanted, context);
    caller.ask(instance);
    selector.rethrow();
    found.count_cases(caller);
    if (caller.is_at_fault()) {
      answer.status = Status::error;
      answer.message = caller.fault_message();
      break;
    }
    for (const Move& move : caller.moves()) found.add(move, caller.take_step(move));
    if (found.is_cut_short()) {
      answer.reached_limit = true;
      answer.message = "the list is cut short at the limit of " + std::to_string(limit);
      break;
    }
    if (context.deadline.passed()) {
      answer.status = context.deadline.status();
      break;
    }
  }
  if (selection.target || selection.solves) found.sort_simplest_first();
  found.move_into(answer);
  for (std::size_t index = 0; selection.solves && index < answer.steps.size(); ++index) {
    const bool is_singles =
        selector.finish_after(answer.moves[index]) == shortening::Finish::singles;
    answer.steps[index].ending = is_singles ? "stte" : "btte";
  }
  if (answer.status == Status::ok && answer.message.empty()) {
    answer.message = remark_on(selection, builder, answer);
  }
  if (admitted == 0 && !instances.empty()) {
    answer.message = "none of these techniques is made for this puzzle's rules, so none was asked";
  }
  if (passed_over && answer.status == Status::ok && answer.steps.empty()) {
    answer.message =
        answer.solutions == Solutions::several
            ? "the puzzle has several solutions, so techniques that need just one were not asked"
            : "techniques that need one solution are switched off, so they were not asked";
  }
}

}  // namespace dedoku::advice
