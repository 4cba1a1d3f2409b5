#include "core/shortening/paths.hpp"

#include <dedoku/errors.hpp>
#include <unordered_set>

#include "core/model/marks.hpp"
#include "core/model/variant.hpp"
#include "core/shortening/fingerprint.hpp"

namespace dedoku::shortening {
namespace {

/// Nothing unless the effect is just one change.
std::optional<Target> lone_change_of(const sdk::Effect& effect) {
  const sdk::Candidates changed = effect.placements | effect.eliminations;
  if (changed.size() != 1) return std::nullopt;
  return Target{changed.first(), effect.eliminations.empty()};
}

/// The move may have come from a copy of the use.
Move as_made_by(const Use& use, Move move) {
  move.use = &use;
  return move;
}

bool is_contradictory(const sdk::Board& board) { return !board.emptied_cells().empty(); }

}  // namespace

int cost_of(std::int32_t difficulty, const sdk::Proof& proof) {
  constexpr int truths_of_unproved = 20;
  const int truths = proof.empty()
                         ? truths_of_unproved
                         : static_cast<int>(proof.size()) + (proof.deadly.empty() ? 0 : 1);
  return least_cost(difficulty) + truth_cost * (truths - 1);
}

void Path::add(const Move& move, AccountPtr account) {
  moves.add(move);
  cost += cost_of(move.difficulty, account->step.proof);
  accounts.push_back(std::move(account));
}

PathBuilder::PathBuilder(const Pipeline& pipeline) : pipeline_(&pipeline) {
  for (const Use* use : all_uses(pipeline)) instances_.emplace_back(*use);
}

void PathBuilder::begin_at_start(const Answer& answer, Routine routine, Context& context) {
  context_ = &context;
  allowance_ = {};
  uses_.clear();
  routine_instances_.clear();
  const Variant variant = variant_of(answer.start.grid());
  for (Instance& instance : instances_) {
    const Use& use = instance.use();
    if (!variant.admits(*use.technique)) continue;
    const auto verdict = [&answer] { return answer.solutions; };
    if (use.technique->guesses || !may_run(use, pipeline_->assume_unique, verdict)) continue;
    // One whose steps are counted must be chosen, so that the path can count them.
    if (routine == Routine::implied && use.is_routine && use.max_uses == no_limit) {
      routine_instances_.push_back(&instance);
    } else {
      uses_.push_back(&use);
    }
  }
  start_ = {.board = answer.start};
  do_routine(start_.board);
}

Path PathBuilder::begin(const Answer& plain, Routine routine, std::uint32_t detail,
                        Context& context, Allowance allowance) {
  begin_at_start(plain, routine, context);
  detail_ = detail;
  allowance_ = std::move(allowance);
  Path path{.board = plain.board};
  std::vector<sdk::Board> before{plain.start};
  for (std::size_t index = 0; index < plain.moves.size(); ++index) {
    const Move& move = plain.moves[index];
    const Step& step = plain.steps[index];
    if (std::ranges::count(uses_, move.use) != 0) {
      const sdk::Board& found_in = before[index - step.steps_since_found];
      path.add(move, std::make_shared<Account>(Account{found_in, step, true}));
    }
    before.push_back(before.back());
    apply(move, before.back());
  }
  return path;
}

void PathBuilder::check_deadline() const {
  if (context_->deadline.passed()) throw DeadlinePassed();
}

bool PathBuilder::ask(const Use& use, const sdk::Board& board, const Wanted& wanted,
                      const std::optional<Target>& target) {
  check_deadline();
  caller_.begin(board, wanted, *context_);
  if (const auto option = target ? target_option_of(use) : std::nullopt) {
    Use& copy = with_target_.try_emplace(&use, use).first->second;
    copy.options[*option] = target->number();
    Instance instance(copy);  // A scratch serves only one setting of the options.
    caller_.ask(instance);
  } else {
    caller_.ask(
        *std::ranges::find(instances_, &use, [](const Instance& one) { return &one.use(); }));
  }
  caller_.throw_if_unfinished();
  return !caller_.moves().empty();
}

void PathBuilder::list(const Use& use, const Path& path, std::size_t limit, const Visit& visit,
                       const std::optional<Target>& target) {
  if (is_spent(use, path.moves)) return;
  limit = std::min(limit, allowance_.spend_on_listing(use));
  if (limit == 0) return;
  // Techniques offer their shortest argument first, and explain() can find that one again.
  std::unordered_set<std::uint64_t> effects;
  const MoveFilter is_new = [&](const Move& move) {
    if (target && !target->is_made_by(move.effect(), path.board.grid())) return Keep::no;
    return effects.insert(fingerprint(move)).second ? Keep::yes : Keep::no;
  };
  ask(use, path.board, {.limit = limit, .detail = DEDOKU_WANT_PROOF, .filter = &is_new}, target);
  for (const Move& move : caller_.moves()) {
    visit(as_made_by(use, move), caller_.reasoning_of(move).proof);
  }
}

bool PathBuilder::do_routine(sdk::Board& board, Answer* record, std::uint32_t detail) {
  Caller& caller = routine_caller_;
  while (!is_contradictory(board) && !routine_instances_.empty() && board.grid().unsolved()) {
    caller.begin(board, {.detail = detail}, *context_);
    for (Instance* instance : routine_instances_) {
      if (!caller.ask(*instance)) break;
    }
    caller.throw_if_unfinished();
    if (caller.ending() == Ending::contradiction) return false;
    if (caller.moves().empty()) break;
    const Move& move = caller.moves()[0];
    if (record != nullptr) record->moves.add(move);
    if (detail != 0) record->steps.push_back(caller.take_step(move));
    if (apply(move, board)) return false;
  }
  return !is_contradictory(board);
}

bool PathBuilder::advance(sdk::Board& board, const Move& move) {
  return !apply(move, board) && do_routine(board);
}

Finish PathBuilder::finish_of(sdk::Board board) {
  Answer record;
  if (!do_routine(board, &record) || board.grid().unsolved() || broken_condition(board.grid())) {
    return Finish::none;
  }
  return std::ranges::all_of(record.moves, &Move::is_lone_placement) ? Finish::singles
                                                                     : Finish::basics;
}

bool PathBuilder::extend(Path& path, const Move& move, AccountPtr account) {
  path.add(move, std::move(account));
  return advance(path.board, move);
}

bool PathBuilder::extend_anew(Path& path, const Use& use, const sdk::Effect& changes) {
  const MoveFilter covers = [&changes](const Move& other) {
    const auto [placements, eliminations] = other.effect();
    return changes.placements.within(placements) && changes.eliminations.within(eliminations)
               ? Keep::yes
               : Keep::no;
  };
  const Wanted wanted{.detail = detail_ | DEDOKU_WANT_PROOF, .filter = &covers};
  if (!allowance_.spend_on_finding_anew(use)) return false;
  if (!ask(use, path.board, wanted, lone_change_of(changes))) return false;
  const Move& move = caller_.moves()[0];
  sdk::Board after = path.board;
  if (!advance(after, move)) return false;
  path.add(as_made_by(use, move),
           std::make_shared<Account>(Account{path.board, caller_.take_step(move), true}));
  path.board = after;
  return true;
}

void PathBuilder::explain(const Path& path, Answer& answer) {
  const auto step_of = [this](const Move& move, const Account& account) {
    if (account.is_explained) return account.step;
    const sdk::Effect effect = move.effect();
    const MoveFilter is_same = [&](const Move& other) {
      return other.effect() == effect && other.difficulty <= move.difficulty ? Keep::yes : Keep::no;
    };
    const Wanted wanted{.detail = detail_, .filter = &is_same};
    if (!ask(*move.use, account.board, wanted, lone_change_of(effect))) {
      throw PluginError(origin_of(*move.use->technique) +
                        " failed: it gave other steps when asked again in the same position");
    }
    return caller_.take_step(caller_.moves()[0]);
  };
  answer.board = answer.start;
  answer.moves.clear();
  answer.steps.clear();
  do_routine(answer.board, &answer, detail_);
  for (std::size_t index = 0; index < path.moves.size(); ++index) {
    const Move& move = path.moves[index];
    if (detail_ != 0) {
      const Account& account = *path.accounts[index];
      Step& step = answer.steps.emplace_back(step_of(move, account));
      if (std::exchange(step.steps_since_found, 0) != 0) {
        note_removed_marks(step, account.board.possible() - answer.board.possible());
      }
    }
    answer.moves.add(move);
    apply(move, answer.board);
    do_routine(answer.board, &answer, detail_);
  }
}

}  // namespace dedoku::shortening
