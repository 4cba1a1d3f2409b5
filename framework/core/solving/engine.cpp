#include "core/solving/engine.hpp"

#include "core/model/effect.hpp"
#include "core/model/marks.hpp"

namespace dedoku {

Engine::Engine(const Pipeline& pipeline)
    : pipeline_(&pipeline),
      has_bulk_path_(std::ranges::all_of(all_uses(pipeline),
                                         [](const Use* use) { return use->variants.empty(); })) {}

std::vector<std::span<const Instance>> Engine::instances() const {
  std::vector<std::span<const Instance>> all;
  all.reserve(instances_.size());
  for (const auto& [variant, instances] : instances_) all.emplace_back(instances);
  return all;
}

void Engine::choose_techniques(Variant variant) {
  variant_ = variant;
  const auto is_admitted = [variant](const Use& use) { return variant.admits(*use.technique); };
  std::vector<Instance>& instances = instances_[variant];
  if (instances.empty()) {
    for (const Use* use : all_uses(*pipeline_)) {
      if (is_admitted(*use)) instances.emplace_back(*use);
    }
  }
  std::span<Instance> rest = instances;
  const auto share_of = [&](const std::vector<Use>& uses) {
    const auto count = static_cast<std::size_t>(std::ranges::count_if(uses, is_admitted));
    return std::exchange(rest, rest.subspan(count)).first(count);
  };
  cleanup_ = share_of(pipeline_->cleanup);
  stages_.clear();
  for (const Stage& stage : pipeline_->stages) stages_.push_back(share_of(stage.uses));
}

void Engine::solve(Answer& answer, Context& context, const SolveSettings& settings) {
  if (const Variant variant = variant_of(answer.start.grid()); variant != variant_) {
    choose_techniques(variant);
  }
  answer_ = &answer;
  context_ = &context;
  settings_ = &settings;
  halt_ = Halt::none;
  reported_contradiction_ = nullptr;
  only_plain_logic_ = true;
  answer.restart(Status::stalled);
  try {
    if (const sdk::Cells emptied = answer.start.emptied_cells()) {
      halt(Halt::contradiction, sdk::text("{} has no candidates", emptied.first()));
    } else if (answer.start.grid().unsolved().empty()) {
      halt(Halt::solved);
    }
    if (settings.needs_one_solution && solutions() != Solutions::one) halt(Halt::stalled);
    run_stages();
    conclude();
  } catch (const DeadlinePassed&) {
    answer.status = halt_ == Halt::fault ? Status::error : context.deadline.status();
    if (halt_ != Halt::fault) answer.message.clear();
  }
}

void Engine::run_stages() {
  clean_up();
  const bool is_bulk = has_bulk_path_ && cleanup_.empty() && settings_->detail == 0 &&
                       !settings_->watcher && !context_->measures_time;
  path_caller_.begin_path(answer_->board, answer_->moves, *context_);
  for (std::size_t index = 0; !stages_.empty() && halt_ == Halt::none;) {
    const Stage& stage = pipeline_->stages[index];
    bool progress = false;
    if (is_bulk && stage.pick == Pick::first && !stage.repeat) {
      const std::span<Instance> instances = stages_[index];
      const bool leads_to_itself = stage.on_success == index;
      do {
        progress = take_first_move(instances);
      } while (progress && leads_to_itself && halt_ == Halt::none);
    } else {
      progress = run_stage(index);
    }
    if (!progress && !stage.fallback) break;
    index = progress ? stage.on_success : *stage.fallback;
  }
  halt(Halt::stalled);
}

// What run_stage() does, for the usual stage when nobody reads or watches its step.
inline bool Engine::take_first_move(std::span<Instance> instances) {
  if (is_out_of_time()) return false;
  for (Instance& instance : instances) {
    if (instance.is_conditional() && !may_ask(instance.use())) {
      if (halt_ != Halt::none) return false;
    } else if (path_caller_.extend_path(instance)) {
      if (path_caller_.has_broken_off()) [[unlikely]] {
        if (path_caller_.has_extended()) answer_->moves.remove_last();
        halt_for(path_caller_);
        return false;
      }
      make(answer_->moves.back(), [] {});
      return true;
    }
  }
  return false;
}

bool Engine::run_stage(std::size_t index) {
  const Stage& stage = pipeline_->stages[index];
  bool progress = false;
  while (halt_ == Halt::none && search(stage_caller_, stages_[index], stage.pick)) {
    progress = true;
    const std::size_t found_at = answer_->moves.size();
    for (const Move& move : stage_caller_.moves()) {
      if (halt_ == Halt::none) take(stage_caller_, move, answer_->moves.size() - found_at);
      if (!cleanup_.empty()) clean_up();
    }
    if (!stage.repeat) break;
  }
  return progress;
}

void Engine::clean_up() {
  while (halt_ == Halt::none && search(cleanup_caller_, cleanup_, Pick::first)) {
    take(cleanup_caller_, cleanup_caller_.moves()[0], 0);
  }
}

inline bool Engine::search(Caller& caller, std::span<Instance> instances, Pick pick) {
  if (is_out_of_time()) return false;
  const bool is_bare =
      settings_->leaves_out_routine && !instances.empty() && instances[0].use().is_routine;
  std::uint32_t detail = is_bare ? 0 : settings_->detail;
  // note_earlier_steps() needs the marks, to say which of them are gone.
  if (pick == Pick::all_easiest && (detail & DEDOKU_WANT_TEXT) != 0) detail |= DEDOKU_WANT_MARKS;
  caller.begin(answer_->board, {.pick = pick, .detail = detail}, *context_);
  for (Instance& instance : instances) {
    if (instance.is_conditional() && !may_ask(instance.use())) {
      if (halt_ != Halt::none) return false;
    } else if (!caller.ask(instance)) {
      break;
    }
  }
  if (caller.has_broken_off()) halt_for(caller);
  return halt_ == Halt::none && !caller.moves().empty();
}

inline bool Engine::is_out_of_time() {
  if (!context_->deadline.passed()) [[likely]] {
    return false;
  }
  halt(Halt::deadline);
  return true;
}

bool Engine::may_ask(const Use& use) {
  if (is_spent(use, answer_->moves)) return false;
  if (may_run(use, pipeline_->assume_unique, [this] { return solutions(); })) {
    return use.max_increment >= 0;
  }
  if (answer_->solutions == Solutions::none) halt(Halt::stalled);
  return false;
}

void Engine::halt_for(const Caller& caller) {
  if (caller.ending() == Ending::fault) {
    halt(Halt::fault, caller.fault_message());
  } else if (caller.ending() == Ending::cut_short) {
    halt(Halt::deadline);
  } else {
    reported_contradiction_ = &caller;
    halt(Halt::contradiction, caller.failure_message());
  }
}

inline void Engine::take(Caller& caller, const Move& move, std::size_t steps_since_found) {
  if (&move == &caller.moves()[0]) {
    answer_->moves.add(move);
  } else if (is_spent(*move.use, answer_->moves) || !record_what_is_left(move)) {
    return;
  }
  make(move, [&] {
    if (settings_->detail != 0 || settings_->watcher) show(caller, move, steps_since_found);
  });
}

template <class Show>
inline void Engine::make(const Move& move, const Show& show_it) {
  if (move.use->technique->guesses || move.use->requires_unique) only_plain_logic_ = false;
  // Apart, because merging the two optionals would stall each single on its way through memory.
  if (apply_if_single(move, answer_->board)) [[likely]] {
    show_it();
    halt_if_ended(std::nullopt);
  } else {
    const std::optional<sdk::Candidate> disputed = apply(move, answer_->board);
    show_it();
    halt_if_ended(disputed);
  }
}

inline void Engine::halt_if_ended(std::optional<sdk::Candidate> disputed) {
  const sdk::Board& board = answer_->board;
  if (disputed || board.emptied_cells()) {
    halt_at_contradiction(disputed);
  } else if (board.grid().unsolved().empty()) {
    halt(Halt::solved);
  }
}

void Engine::show(Caller& caller, const Move& move, std::size_t steps_since_found) {
  if (settings_->detail != 0 && !(settings_->leaves_out_routine && move.use->is_routine)) {
    answer_->steps.push_back(caller.take_step(move, answer_->moves.back().effect()));
    if (steps_since_found != 0) note_earlier_steps(steps_since_found);
  }
  if (settings_->watcher && !settings_->watcher(*answer_) && answer_->board.grid().unsolved()) {
    halt(Halt::watcher);
  }
}

// The last step was found together with the `count` before it, which may have removed what it
// shows.
void Engine::note_earlier_steps(std::size_t count) {
  const Moves& moves = answer_->moves;
  Step& step = answer_->steps.back();
  step.steps_since_found = count;
  if (step.description.empty()) return;
  sdk::Candidates removed;
  for (std::size_t index = moves.size() - 1 - count; index + 1 < moves.size(); ++index) {
    removed |= ruled_out_by(moves[index].effect(), answer_->board.grid());
  }
  note_removed_marks(step, removed);
}

void Engine::halt_at_contradiction(std::optional<sdk::Candidate> disputed) {
  halt(Halt::contradiction,
       disputed
           ? sdk::text("{} would have to be both true and false", *disputed)
           : sdk::text("{} is left with no candidates", answer_->board.emptied_cells().first()));
}

// An earlier step of the same search may have made some of the move's changes, or all.
bool Engine::record_what_is_left(const Move& move) {
  const sdk::Candidates live = answer_->board.grid().candidates();
  const sdk::Candidates placed = answer_->board.possible() - live;
  const auto [placements, eliminations] = move.effect();
  const sdk::Effect left{placements - placed, eliminations & (live | placed)};
  if (left.placements.empty() && left.eliminations.empty()) return false;
  answer_->moves.add(move, left);
  return true;
}

Solutions Engine::solutions() {
  if (!answer_->solutions) {
    answer_->solutions = verdict_on(answer_->start, context_->deadline);
  }
  return *answer_->solutions;
}

void Engine::halt(Halt reason, std::string_view message) {
  if (halt_ != Halt::none) return;
  halt_ = reason;
  answer_->message = message;
}

}  // namespace dedoku
