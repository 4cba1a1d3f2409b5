#include "core/verifying/checker.hpp"

#include <algorithm>

#include "core/generation/random_puzzles.hpp"
#include "core/model/effect.hpp"
#include "core/output/conversion.hpp"
#include "core/output/step_text.hpp"
#include "core/verifying/variation.hpp"

namespace dedoku::verifying {
namespace {

/// For each technique and puzzle. Each costs a check for each truth, so only `strict` weighs all.
constexpr std::uint64_t most_weighed_proofs = 2;
/// For each technique and puzzle: of one that is named, and of each of a whole pipeline.
constexpr std::size_t most_revisits = 8;
constexpr std::size_t most_unnamed_revisits = 2;

sdk::Effect effect_of_step(const Step& step) {
  return {as_set(step.placements), as_set(step.eliminations)};
}

bool was_offered(const Step& step, const std::vector<Step>& before) {
  return std::ranges::any_of(before, [&step](const Step& earlier) {
    return same_effect(step, earlier) && step.proof == earlier.proof;
  });
}

/// So that what is drawn at random depends on the puzzle alone.
std::uint64_t seed_of(const sdk::Board& start) {
  std::uint64_t seed = 0;
  for (const sdk::Candidate candidate : start.possible()) {
    seed =
        generation::Random(seed, 9 * candidate.cell().index() + candidate.digit().index()).next();
  }
  return seed;
}

}  // namespace

Checker::Checker(Plan plan, Monitor& monitor, const Limits& limits)
    : plan_(std::move(plan)),
      monitor_(&monitor),
      context_{Deadline(limits)},
      visits_(plan_.subjects.size()) {
  results_.rows.resize(plan_.techniques.size());
  const auto watch = [&](std::vector<Use>& uses) {
    for (Use& use : uses) {
      const std::size_t row = plan_.row_of(*use.technique);
      use.technique = monitored(use.technique, row, monitor, results_.rows[row]);
    }
  };
  const auto watch_all = [&watch](Pipeline& pipeline) {
    watch(pipeline.cleanup);
    for (Stage& stage : pipeline.stages) watch(stage.uses);
  };
  watch(plan_.subjects);
  watch_all(plan_.walk);
  if (plan_.baseline) watch_all(*plan_.baseline);
}

const Results& Checker::check(const Start& puzzle) {
  const sdk::Board& start = puzzle.board;
  rules_ = puzzle.rules;
  static_cast<Totals&>(results_) = {};
  std::ranges::fill(results_.rows, Row());
  results_.failure.reset();
  results_.positions.clear();
  true_somewhere_ = search::candidates_of_solutions(start);
  has_one_solution_ = true_somewhere_.size() == sdk::Cell::count;

  const auto verdict = [this] { return has_one_solution_ ? Solutions::one : Solutions::several; };
  for (std::size_t index = 0; index < plan_.subjects.size(); ++index) {
    const Use& use = plan_.subjects[index];
    visits_[index].clear();
    if (!plan_.path_only && variant_of(start.grid()).admits(*use.technique) &&
        may_run(use, plan_.walk.assume_unique, verdict)) {
      subjects_.push_back({Instance(use), &visits_[index]});
    }
  }
  walk(start);
  subjects_.clear();

  if (plan_.path_only) {
    for (Row& row : results_.rows) row.positions = row.calls;
  }
  if (results_.failure || !context_.deadline.passed()) results_.puzzles = 1;
  return results_;
}

void Checker::walk(const sdk::Board& start) {
  const sdk::Candidates true_at_start = true_somewhere_;
  enter(start, 1);
  question_all();
  if (!goes_on()) return;

  Answer path{.start = start};
  Engine(plan_.walk)
      .solve(path, context_, {.detail = plan_.detail, .watcher = [this](const Answer& so_far) {
                                return follow(so_far);
                              }});
  if (path.status == Status::error) fail(monitor_->scene.row, {Cause::error, path.message});
  if (!goes_on()) return;

  // Candidates come back here, as they do with a new puzzle. That exposes a cache which trusts
  // them only ever to go.
  true_somewhere_ = true_at_start;
  enter(start, 1);
  question_all();
  generation::Random random(seed_of(start));
  const search::Values other_solution = generation::random_solution(random);
  for (const Subject& subject : subjects_) {
    if (goes_on()) revisit_after_other_puzzles(subject, other_solution, random);
  }
  enter(start, 1);

  if (!goes_on() || path.status != Status::solved) return;
  results_.solved = 1;
  const auto is_tested = [this](const Move& move) { return plan_.tests(*move.use->technique); };
  if (plan_.baseline && std::ranges::any_of(path.moves, is_tested)) {
    measure_gain(start, *plan_.baseline);
  }
}

void Checker::measure_gain(const sdk::Board& start, const Pipeline& baseline) {
  const auto note_position = [this](const Answer& so_far) {
    enter(so_far.board, so_far.moves.size() + 1);
    return true;
  };
  Answer path{.start = start};
  Engine(baseline).solve(path, context_, {.watcher = note_position});
  if (path.status == Status::stalled) results_.gained = 1;
}

bool Checker::follow(const Answer& path) {
  const Use& use = *path.moves.back().use;
  const Step& step = path.steps.back();
  count(use, step, {.found = plan_.path_only ? 1U : 0U, .taken = 1});
  // A step that was found together with earlier ones describes the position before those.
  const sdk::Board found_in =
      step.steps_since_found == 0
          ? position_
          : path.position_before(path.moves.size() - 1 - step.steps_since_found);
  judge(use, step, {.found_in = &found_in, .is_counted = plan_.path_only});
  judge_presentation(use, step, found_in, plan_.detail);
  if (plan_.path_only) keep_position(use);
  if (!goes_on()) return false;
  if (step.is_guess) {
    true_somewhere_ = search::candidates_of_solutions(path.board);
    if (true_somewhere_.empty()) return false;
  }
  enter(path.board, path.moves.size() + 1);
  question_all();
  return goes_on();
}

void Checker::enter(const sdk::Board& position, std::size_t step) {
  position_ = position;
  monitor_->scene.position = position.grid().raw();
  monitor_->scene.step = step_ = step;
}

void Checker::question_all() {
  if (position_.grid().unsolved().empty()) return;
  for (Subject& subject : subjects_) {
    if (goes_on()) question(subject);
  }
}

void Checker::question(Subject& subject) {
  const Use& use = subject.instance.use();
  const bool is_explained = step_ % 4 == 1;
  Visit visit{position_, step_, is_explained ? sdk::whole_explanation : plan_.detail};
  auto steps = ask(subject.instance, visit.detail);
  if (!steps) return;
  visit.steps = std::move(*steps);
  ++results_.rows[monitored_row(use)].positions;
  const bool is_return = step_ == 1 && !subject.visits->empty();
  bool has_new_step = false;
  for (const Step& step : visit.steps) {
    const bool is_new = step_ == 1 ? !is_return : !was_offered(step, subject.visits->back().steps);
    has_new_step = has_new_step || is_new;
    count(use, step, {.found = 1});
    judge(use, step, {.found_in = &position_, .is_new = is_new});
  }
  if (has_new_step) keep_position(use);

  // Bulk solving asks for no explanation, and must get the same steps.
  const std::uint32_t detail = is_explained ? visit.detail : 0;
  Instance fresh(use);
  caller_.forget_shared_scratch();
  if (!goes_on()) return;
  steps = ask(fresh, detail);
  if (!steps) return;
  if (auto message = difference(visit, *steps, detail, "on a second call with fresh scratch")) {
    // Candidates have come back, as they do with a new puzzle.
    fail(monitored_row(use),
         is_return ? Fault{Cause::stale_cache, "its cache is stale after a whole path: " + *message}
                   : Fault{Cause::varies, *message});
  }
  for (const Step& step : visit.steps) judge_presentation(use, step, position_, visit.detail);
  subject.visits->push_back(std::move(visit));
}

void Checker::revisit_after_other_puzzles(const Subject& subject,
                                          const search::Values& other_solution,
                                          generation::Random& random) {
  const std::vector<Visit>& visits = *subject.visits;
  const Use& use = subject.instance.use();
  std::vector<const Visit*> chosen;
  chosen.reserve(visits.size());
  for (const Visit& visit : visits) chosen.push_back(&visit);
  random.shuffle(chosen);
  std::ranges::partition(chosen, [](const Visit* visit) { return !visit->steps.empty(); });
  chosen.resize(std::min(chosen.size(), plan_.baseline ? most_revisits : most_unnamed_revisits));
  for (const Visit* visit : chosen) {
    // The other puzzle is as far on as this one, or at any other point.
    const Visit& model =
        random.below(2) == 0 ? *visit : visits[random.below(static_cast<int>(visits.size()))];
    Instance used(use);
    enter(lookalike_of(model.position, other_solution, random), model.step);
    caller_.begin(position_, {}, context_);
    // The other puzzle is classic, which also exposes a cache that ignores the rules.
    if (!use.technique->skips_classic) caller_.ask(used);

    enter(visit->position, visit->step);
    const auto steps = ask(used, 0);
    if (!steps) return;
    if (auto message = difference(*visit, *steps, 0, "after a call on another puzzle")) {
      fail(monitored_row(use),
           {Cause::stale_cache, "its cache goes stale between puzzles: " + *message});
    }
    if (!goes_on() || visit->steps.empty()) return;  // one position without a step is enough
  }
}

std::optional<std::vector<Step>> Checker::ask(Instance& instance, std::uint32_t detail) {
  auto steps = first_steps(caller_, instance, position_, detail, context_);
  if (caller_.is_at_fault())
    fail(monitored_row(instance.use()), {Cause::error, caller_.fault_cause()});
  return steps;
}

void Checker::judge(const Use& use, const Step& step, Occasion occasion) {
  const sdk::Candidates lost =
      ruled_out_by(effect_of_step(step), position_.grid()) & true_somewhere_;
  if (!step.is_guess && !lost.empty()) {
    fail(monitored_row(use),
         {Cause::lost_solution,
          sdk::text("it rules out {}, which is true in {}", lost.first(),
                    has_one_solution_ ? "the solution" : "one of the puzzle's several solutions")},
         &step, lost.first());
  } else if (!step.proof.empty() && (occasion.is_new || !step.proof.deadly.empty())) {
    // Any other proof stays good as candidates go.
    if (goes_on()) judge_proof(use, step, occasion);
  }
}

void Checker::judge_proof(const Use& use, const Step& step, Occasion occasion) {
  const std::size_t row = monitored_row(use);
  const sdk::Effect effect = effect_of_step(step);
  const sdk::ProofCheck check = check_proof(position_, effect, step.proof, use.requires_unique);
  if (!check.holds()) {
    const bool is_wrong = check.verdict == sdk::ProofCheck::Verdict::wrong;
    fail(row, {is_wrong ? Cause::wrong_proof : Cause::proof_too_large, check.fault}, &step);
    return;
  }
  ProofCounts& proofs = results_.rows[row].proofs;
  if (!occasion.is_new || !plan_.tests(*use.technique)) return;
  if (!plan_.strict && (!occasion.is_counted || proofs.weighed >= most_weighed_proofs)) return;
  const Needless needless = count_needless(*occasion.found_in, effect, step, check);
  if (occasion.is_counted) {
    proofs += {.weighed = 1, .weighed_truths = step.proof.truths.size(), .needless = needless.all};
  }
  if (!plan_.strict) return;
  if (auto fault = looseness_fault(step, check, needless)) fail(row, *fault, &step);
}

void Checker::judge_presentation(const Use& use, const Step& step, const sdk::Board& found_in,
                                 std::uint32_t detail) {
  if (detail != sdk::whole_explanation || !plan_.tests(*use.technique)) return;
  if (auto fault = presentation_fault(found_in, effect_of_step(step), step)) {
    fail(monitored_row(use), *fault, &step);
  }
}

void Checker::count(const Use& use, const Step& step, StepCounts more) {
  Row& row = results_.rows[monitored_row(use)];
  row.steps += more;
  if (step.difficulty > 0) ++row.with_difficulty;
  if (!step.variant.empty()) row.variants[step.variant] += more;
  if (more.found == 0) return;
  if (!step.proof.empty()) {
    const std::uint64_t truths = step.proof.size();
    row.proofs += {.count = 1, .truths = truths, .largest = truths};
  } else if (!step.is_guess) {
    ++row.without_proof;
  }
}

void Checker::keep_position(const Use& use) {
  if (!plan_.keeps_positions || !plan_.tests(*use.technique)) return;
  results_.positions +=
      sdk::text("{} # {}\n", output::as_library_line(position_), use.technique->id);
}

void Checker::fail(std::size_t row, Fault fault, const Step* step,
                   std::optional<sdk::Candidate> lost) {
  if (results_.failure) return;
  if (monitor_->wrote_to_grid) fault = {Cause::writes_grid, grid_write_message};
  Failure failure{
      {row, step_, position_.grid().raw()}, fault.cause, std::move(fault.message), lost};
  if (step != nullptr) failure.step = output::step_text(step_, *step);
  results_.failure = std::move(failure);
}

}  // namespace dedoku::verifying
