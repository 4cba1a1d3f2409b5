#include "core/comparing/comparison.hpp"

#include <dedoku/errors.hpp>
#include <set>

#include "core/solving/position.hpp"
#include "core/solving/prose.hpp"
#include "core/solving/rating.hpp"

namespace dedoku::comparing {

Lineup line_up(const std::vector<std::string>& configs, PipelineChoice choice, bool each_without,
               const Resources& resources) {
  Lineup lineup{.rule_source = {&resources, choice.plugin_paths, choice.own_rules}};
  for (const std::string& config : configs) {
    choice.config = config;
    const LoadedPipeline loaded = choose_pipeline(choice, resources);
    std::ranges::copy(loaded.warnings, std::back_inserter(lineup.warnings));
    std::ranges::copy(loaded.registry->folders(), std::back_inserter(lineup.rule_source.folders));
    const std::size_t whole = lineup.entrants.size();
    lineup.entrants.push_back({config, loaded.pipeline, {}, whole});
    std::set<std::string> seen;
    for (const Use* use : all_uses(loaded.pipeline)) {
      const std::string& id = use->technique->id;
      if (!each_without || !seen.insert(id).second) continue;
      const auto has_id = [&id](const Use& other) { return other.technique->id == id; };
      lineup.entrants.push_back({config, without(loaded.pipeline, has_id), id, whole});
    }
  }
  return lineup;
}

Score& Score::operator+=(const Score& more) {
  solved += more.solved;
  timeouts += more.timeouts;
  steps += more.steps;
  truths += more.truths;
  ratings += more.ratings;
  if (more.hardest != nullptr && (hardest == nullptr || more.difficulty > difficulty)) {
    hardest = more.hardest;
    difficulty = more.difficulty;
  }
  time += more.time;
  only += more.only;
  used += more.used;
  lost += more.lost;
  gained += more.gained;
  return *this;
}

void Totals::add(std::uint64_t more_puzzles, const std::vector<Score>& more) {
  puzzles += more_puzzles;
  scores.resize(std::max(scores.size(), more.size()));
  for (std::size_t at = 0; at < more.size(); ++at) scores[at] += more[at];
}

Comparer::Comparer(const Lineup& lineup, const Limits& limits)
    : lineup_(&lineup), limits_(limits), definer_(lineup.rule_source) {
  for (const Entrant& entrant : lineup.entrants) {
    engines_.push_back(std::make_unique<Engine>(entrant.pipeline));
  }
}

const Outcome& Comparer::compare(const model::Puzzle& puzzle, Context& context) {
  std::vector<Score>& scores = outcome_.scores;
  scores.clear();
  outcome_.problem.reset();
  outcome_.start = sdk::Board();
  try {
    outcome_.rules = puzzle.error.empty() ? definer_.define(puzzle.rules, context) : nullptr;
    refuse_if_prose_matters(puzzle, view_of(outcome_.rules), Deadline());
  } catch (const rules::InvalidRule& problem) {
    outcome_.problem = {Status::invalid, problem.what()};
  } catch (const PluginError& fault) {
    outcome_.problem = {Status::error, fault.what()};
  }
  if (outcome_.problem) return outcome_;
  if (auto message = model::lay_out(puzzle, outcome_.start, view_of(outcome_.rules))) {
    outcome_.problem = {Status::invalid, std::move(*message)};
    return outcome_;
  }
  if (!puzzle.is_plain()) settle_premise(outcome_.start);

  std::vector<const TechniqueEntry*> used;
  for (const Entrant& entrant : lineup_->entrants) {
    if (entrant.left_out.empty()) {
      scores.push_back(run(scores.size(), whole_path_, context));
      used = whole_path_.techniques_used();
      if (whole_path_.status != Status::no_solution) continue;
      scores.clear();
      return outcome_;
    }
    // A technique that made no step has no bearing on the path, unless it is what cut that short.
    const Score whole = scores[entrant.whole];
    const bool was_used = std::ranges::count(used, entrant.left_out, &TechniqueEntry::id) != 0;
    const bool ran_its_course = whole.solved != 0 || whole_path_.status == Status::stalled;
    Score score = was_used || !ran_its_course ? run(scores.size(), other_path_, context) : whole;
    score.used = was_used ? 1 : 0;
    score.lost = whole.solved > score.solved ? 1 : 0;
    score.gained = whole.solved < score.solved ? 1 : 0;
    scores.push_back(score);
  }
  credit_sole_solver();
  return outcome_;
}

Score Comparer::run(std::size_t entrant, Answer& answer, Context& context) {
  answer.rules = outcome_.rules;
  answer.start = outcome_.start;
  context.deadline = Deadline(limits_);
  const Clock::time_point began = Clock::now();
  engines_[entrant]->solve(answer, context,
                           {.detail = DEDOKU_WANT_PROOF, .leaves_out_routine = true});
  Score score{.timeouts = answer.status == Status::timeout ? 1U : 0U, .time = Clock::now() - began};
  if (answer.status == Status::error || answer.status == Status::no_solution) {
    if (!outcome_.problem) outcome_.problem = {answer.status, answer.message};
  }
  if (answer.status != Status::solved) return score;
  score.solved = 1;
  score.steps = answer.steps.size();
  for (const Step& step : answer.steps) score.truths += step.proof.size();
  RunningRating rating(lineup_->entrants[entrant].pipeline);
  for (const Move& move : answer.moves) rating.add(move);
  score.ratings = rating.value();
  if (!answer.moves.empty()) {
    const Move& hardest = *std::ranges::max_element(answer.moves, {}, &Move::difficulty);
    score.hardest = hardest.use->technique.get();
    score.difficulty = hardest.difficulty;
  }
  return score;
}

void Comparer::credit_sole_solver() {
  int solvers = 0;
  Score* last = nullptr;
  for (std::size_t at = 0; at < outcome_.scores.size(); ++at) {
    if (lineup_->entrants[at].whole != at || outcome_.scores[at].solved == 0) continue;
    ++solvers;
    last = &outcome_.scores[at];
  }
  if (solvers == 1 && lineup_->entrants.back().whole != 0) last->only = 1;
}

}  // namespace dedoku::comparing
