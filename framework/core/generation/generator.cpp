#include "core/generation/generator.hpp"

#include <dedoku/errors.hpp>

#include "core/model/option_error.hpp"

namespace dedoku::generation {
namespace {

std::uint64_t patience_for(const Order& order, const LoadedCriteria& criteria) {
  return criteria.empty() && !order.climbs ? 1'000'000 : 200'000;
}

/// An estimate: each point of difficulty makes a step about three times as long to find, and a
/// stall tries every technique in vain.
Work work_of_solving(const Answer& answer) {
  const auto work_of_step = [](int difficulty) {
    Work work = 1;
    for (int point = 1; point < std::min(difficulty / DEDOKU_DIFFICULTY_SCALE, 11); ++point)
      work *= 3;
    return work;
  };
  Work work = answer.status == Status::stalled ? 300 : 30;
  for (const Move& move : answer.moves) {
    // As declared, since a pipeline may have a scale of any size.
    work += work_of_step(move.use->technique->difficulty + move.difficulty - move.use->difficulty);
  }
  return answer.rules ? 10 * work : work;
}

}  // namespace

BandRange plan_chapters(Order& order, const Pipeline& scale) {
  std::set<const Band*> wanted;
  const std::uint64_t usual_count = std::exchange(order.count, 0);
  for (Chapter& chapter : order.chapters) {
    const Band* band = band_named(scale, chapter.band);
    if (band == nullptr) throw OptionError("chapters", unknown_band(scale, chapter.band));
    if (!wanted.insert(band).second) {
      throw OptionError("chapters", "the band '" + chapter.band + "' is named twice");
    }
    chapter.count = chapter.count.value_or(usual_count);
    order.count += *chapter.count;
  }
  return {(*wanted.begin())->name, (*wanted.rbegin())->name};
}

OrderTally::OrderTally(const Order& order, const LoadedCriteria& criteria,
                       const std::vector<Values>& starts)
    : order_(&order),
      patience_(patience_for(order, criteria)),
      last_attempt_(order.start - 1 + order.max_attempts.value_or(patience_)),
      round_start_(order.start),
      round_end_(order.start) {
  for (const Chapter& chapter : order.chapters) room_in_bands_[chapter.band] = *chapter.count;
  if (!order.climbs) return;
  const bool only_counts_clues = order.pattern.clues && !criteria.asks_for_hardness();
  climb_.emplace(Climb::Goal{!only_counts_clues, !criteria.empty()}, starts);
}

bool OrderTally::begin_round() {
  if (round_end_ == UINT64_MAX || !wants(round_end_)) return false;
  round_start_ = round_end_;
  if (climb_) climb_->plan_round();
  round_end_ = climb_ ? round_start_ + climb_->tasks().size() : UINT64_MAX;
  return true;
}

bool OrderTally::has_room_for(const Attempt& attempt) {
  return order_->chapters.empty() || (room_in_bands_[attempt.rating->band] != 0 &&
                                      !solutions_.contains(attempt.draft.solution));
}

bool OrderTally::add(const Attempt& attempt) {
  if (!order_->max_attempts) work_in_vain_ += attempt.work;
  if (is_out_of_work()) last_attempt_ = attempt.number;
  if (attempt.status != Status::ok) {
    has_failed_ = attempt.status != Status::timeout;
    return false;
  }
  if (climb_) {
    const ClimbTask& task = climb_->tasks()[attempt.number - round_start_];
    if (task.kind == ClimbTask::Kind::judge) climb_->report(task.prospect, attempt.verdict);
    climb_->report(attempt.prospects);
  }
  if (attempt.verdict != Verdict::meets_order || !has_room_for(attempt) ||
      !distinct_.add(attempt.form)) {
    return false;
  }
  if (!order_->chapters.empty()) {
    --room_in_bands_[attempt.rating->band];
    solutions_.insert(attempt.draft.solution);
  }
  ++found_;
  work_in_vain_ = 0;
  if (!order_->max_attempts) last_attempt_ = attempt.number + patience_;
  return true;
}

Generator::Generator(const Order& order, const LoadedCriteria& criteria)
    : order_(&order), has_criteria_(!criteria.empty()), filter_(criteria) {
  if (!order.variant) setter_.emplace(order.pattern);
}

std::optional<Attempt> Generator::attempt(std::uint64_t number, const OrderTally& tally,
                                          Context& context) {
  const std::uint64_t seed = order_->seed.value();
  if (context.deadline.is_cancelled()) return Attempt{seed, number, Status::stopped};
  Attempt made{seed, number};
  if (const std::optional<Climb>& climb = tally.climb()) {
    const ClimbTask& task = climb->tasks()[number - tally.round_start()];
    if (task.kind == ClimbTask::Kind::judge) {
      made.draft = draft_of(task.prospect.puzzle);
      judge(made, context);
    } else {
      made.prospects = climb->explore(task, *setter_, Random(seed, number), made.work);
    }
    return made;
  }
  if (const std::optional<Draft> draft = draft_for(made, context)) {
    made.draft = *draft;
    judge(made, context);
  }
  if (made.verdict == Verdict::meets_order) {
    if (order_->is_distinct) made.form = canonical_form(made.draft.puzzle);
  } else if (made.status == Status::ok && !order_->variant && !order_->pattern.cells) {
    return std::nullopt;
  }
  return made;
}

std::optional<Draft> Generator::draft_for(Attempt& attempt, Context& context) const {
  const Random random(attempt.seed, attempt.number);
  if (setter_) return setter_->attempt(random, attempt.work);
  try {
    return order_->variant->attempt(random, attempt.work, context.deadline.or_throw());
  } catch (const DeadlinePassed&) {
    attempt.status = context.deadline.status();
  } catch (const PluginError& fault) {
    attempt.status = Status::error;
    attempt.message = fault.what();
  }
  return std::nullopt;
}

void Generator::judge(Attempt& attempt, Context& context) {
  attempt.verdict = Verdict::meets_order;
  if (!has_criteria_) return;
  answer_.rules = attempt.draft.rules;
  if (const auto problem =
          model::lay_out({.values = attempt.draft.puzzle}, answer_.start, view_of(answer_.rules))) {
    throw SudokuError(*problem);
  }
  const Match match = filter_.judge(answer_, context);
  attempt.rating = answer_.rating;
  attempt.work += work_of_solving(answer_);
  if (match == Match::undecided) {
    attempt.status = answer_.status;
    attempt.message = answer_.message;
  } else if (match != Match::yes) {
    attempt.verdict = match == Match::too_hard ? Verdict::too_hard : Verdict::too_easy;
  } else if (order_->wants_position) {
    attempt.position = filter_.position();
  }
}

std::optional<std::string> add_start(std::vector<Values>& starts, const model::Puzzle& puzzle,
                                     const Order& order) {
  sdk::Board board;
  if (!puzzle.rules.empty()) return "a climb can start only from classic puzzles";
  if (auto problem = model::lay_out(puzzle, board)) return problem;
  const Values givens = puzzle.givens();
  if (search::count_solutions(givens, 2) != 1) {
    return "a climb can start only from givens with one solution";
  }
  if (!Setter(order.pattern).allows(clue_cells(givens))) {
    return order.pattern.cells ? "its clues are not in the cells of the pattern"
                               : "its clues do not have the symmetry " + order.pattern.symmetry;
  }
  starts.push_back(givens);
  return std::nullopt;
}

void generate(const Order& order, const LoadedCriteria& criteria, const Limits& limits,
              const std::function<void(const Attempt&)>& take, const std::vector<Values>& starts) {
  Generator generator(order, criteria);
  OrderTally tally(order, criteria, starts);
  while (tally.begin_round()) {
    for (std::uint64_t number = tally.round_start();
         tally.is_in_round(number) && tally.wants(number); ++number) {
      Context context{Deadline(limits)};
      const std::optional<Attempt> attempt = generator.attempt(number, tally, context);
      if (attempt && (tally.add(*attempt) || attempt->status != Status::ok)) take(*attempt);
    }
  }
}

}  // namespace dedoku::generation
