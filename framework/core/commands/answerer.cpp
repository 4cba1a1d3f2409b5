#include "core/commands/answerer.hpp"

#include <dedoku/errors.hpp>

#include "core/advice/available.hpp"
#include "core/advice/backdoors.hpp"
#include "core/advice/hint.hpp"
#include "core/advice/mistakes.hpp"
#include "core/advice/needless.hpp"
#include "core/advice/rules_at_fault.hpp"
#include "core/commands/position_before.hpp"
#include "core/eureka/judge.hpp"
#include "core/eureka/reader.hpp"
#include "core/model/effect.hpp"
#include "core/output/conversion.hpp"
#include "core/shortening/shortest.hpp"
#include "core/solving/position.hpp"
#include "core/solving/prose.hpp"
#include "core/solving/rating.hpp"

namespace dedoku {
namespace {

/// Sets the puzzle up as `answer.start`. If that fails, the answer is complete and says why.
bool lay_out_start(const model::Puzzle& puzzle, Answer& answer, const Deadline& deadline) {
  const std::optional<std::string> problem =
      model::lay_out(puzzle, answer.start, view_of(answer.rules));
  if (!problem) return true;
  // A player's slip makes the position unsolvable, not the puzzle invalid.
  if (model::lay_out_despite_entries(puzzle, answer.start, view_of(answer.rules)) &&
      !advice::check_position(answer, deadline)) {
    answer.message += "; " + *problem;
  } else {
    answer.reset(Status::invalid);
    answer.message = *problem;
  }
  if (puzzle.error.empty()) {
    answer.mistakes = answer.mistakes.value_or(Mistakes());
    answer.mistakes->clashes =
        as_list<Placement>(advice::clashes_in(puzzle.values, answer.start.grid()));
  }
  return false;
}

void name_digits_against_rules(const model::Puzzle& puzzle, Answer& answer) {
  const sdk::Board blank(answer.rules->view());
  const sdk::Candidates against = advice::digits_against_rules(puzzle.values, blank.grid());
  if (against.empty()) return;
  if (!answer.mistakes) answer.mistakes.emplace();
  answer.mistakes->clashes = as_list<Placement>(against);
}

/// The same as lay_out_start(), for a command that runs techniques.
bool set_up(const model::Puzzle& puzzle, Answer& answer, const Deadline& deadline) {
  if (!lay_out_start(puzzle, answer, deadline)) return false;
  if (!puzzle.is_plain()) settle_premise(answer.start, deadline);
  return true;
}

}  // namespace

Answerer::Answerer(const LoadedQuestion& question)
    : question_(&question),
      definer_(question.rule_source),
      engine_(question.loaded.pipeline),
      filter_(question.loaded_criteria),
      finders_(question.uses_to_find.begin(), question.uses_to_find.end()),
      builder_(question.loaded.pipeline) {}

bool Answerer::answer(const model::Puzzle& puzzle, Answer& answer, Context& context,
                      const Watcher& watcher) {
  answer.reset(Status::ok);
  // The boards must not outlast their rules, nor show an earlier puzzle if these cannot be defined.
  if (answer.rules || !puzzle.rules.empty()) {
    answer.start = answer.board = sdk::Board();
    answer.rules.reset();
  }
  Task task{puzzle, answer, context, watcher};
  const auto run_command = [this, &task]<class Options>(const Options& options) {
    if constexpr (std::is_same_v<Options, commands::GenerateOptions> ||
                  std::is_same_v<Options, commands::ListOptions> ||
                  std::is_same_v<Options, verifying::Settings>) {
      throw ConfigError("this command gives no answer for a puzzle");
    } else {
      this->run(options, task);
    }
  };
  try {
    if (!puzzle.rules.empty() && puzzle.error.empty())
      answer.rules = definer_.define(puzzle.rules, context);
    if (puzzle.prose) refuse_if_prose_matters(puzzle, view_of(answer.rules), context.deadline);
    std::visit(run_command, question_->options);
    // Where a solution was counted, no digit breaks a rule.
    if (answer.rules && answer.count == 0) name_digits_against_rules(puzzle, answer);
    if (answer.rules && answer.status == Status::no_solution) blame_rules(task);
  } catch (const rules::InvalidRule& problem) {
    answer.status = Status::invalid;
    answer.message = problem.what();
  } catch (const DeadlinePassed&) {
    const std::optional<Solutions> known = answer.solutions;
    answer.restart(context.deadline.status());
    answer.solutions = known;
  } catch (const PluginError& fault) {
    answer.status = Status::error;
    answer.message = fault.what();
  }
  return task.is_kept;
}

void Answerer::run(const commands::SolveOptions& options, Task& task) {
  auto& [puzzle, answer, context, watcher, is_kept] = task;
  if (!set_up(puzzle, answer, context.deadline)) return;
  const auto& step = options.position_before;
  if (meets_criteria(task)) {
    SolveSettings settings{.detail = context.detail, .watcher = watcher};
    if (options.shortest) settings.detail |= DEDOKU_WANT_PROOF;
    // A shortened path is known only at its end.
    if (step && !options.shortest) settings.watcher = until_step(*step);
    engine_.solve(answer, context, settings);
    if (options.shortest) {
      shortening::shorten(builder_, options.effort.value_or(shortening::default_effort), answer,
                          context);
    }
  }
  if (step && is_kept) convert_position_before(*step, puzzle, answer);
}

void Answerer::run(const commands::RateOptions& /*options*/, Task& task) {
  if (set_up(task.puzzle, task.answer, task.context.deadline)) rate(task);
}

void Answerer::run(const commands::SheetOptions& /*options*/, Task& task) {
  // A sheet prints the givens alone.
  const model::Puzzle givens{.error = task.puzzle.error, .values = task.puzzle.givens()};
  if (!set_up(givens, task.answer, task.context.deadline)) return;
  rate(task);
  if (task.answer.rating) task.answer.status = Status::solved;
  if (task.answer.solutions == Solutions::several) {
    task.answer.reset(Status::invalid);
    task.answer.message = "its givens have several solutions, so it cannot go on a sheet";
  }
}

void Answerer::run(const commands::HintOptions& options, Task& task) {
  if (!set_up(task.puzzle, task.answer, task.context.deadline)) return;
  advice::give_hint(engine_, builder_, options.level, options.target, task.answer, task.context);
}

void Answerer::run(const commands::FindOptions& options, Task& task) {
  if (!set_up(task.puzzle, task.answer, task.context.deadline)) return;
  advice::list_steps(finders_, builder_, {options.limit, options.target, options.solves},
                     task.answer, task.context);
}

void Answerer::run(const commands::CheckOptions& options, Task& task) {
  Answer& answer = task.answer;
  const Deadline& deadline = task.context.deadline;
  if (!set_up(task.puzzle, answer, deadline)) return;
  if (!advice::check_position(answer, deadline) || !options.argument) return;
  try {
    eureka::judge(eureka::read_argument(*options.argument, answer.start.grid()), answer, deadline);
  } catch (const eureka::Unreadable& problem) {
    answer.reset(Status::invalid);
    answer.message = sdk::text("the argument cannot be read {}", problem.what());
  }
}

void Answerer::run(const commands::BackdoorsOptions& /*options*/, Task& task) {
  if (!set_up(task.puzzle, task.answer, task.context.deadline)) return;
  advice::list_backdoors(builder_, task.answer, task.context);
}

void Answerer::run(const commands::ConvertOptions& options, Task& task) {
  Answer& answer = task.answer;
  auto problem = model::lay_out(task.puzzle, answer.start, view_of(answer.rules));
  if (!problem) {
    problem = output::append_converted(answer.converted, {task.puzzle, answer.rules}, options.form,
                                       options.is_labelled);
  }
  if (problem) answer.status = Status::invalid;
  answer.message = problem.value_or("");
}

void Answerer::run(const commands::CountOptions& options, Task& task) {
  const model::Puzzle& puzzle = task.puzzle;
  Answer& answer = task.answer;
  const Deadline& deadline = task.context.deadline;
  bool was_cut = false;
  const search::KeepGoing keep_going = [&] { return !(was_cut = deadline.passed()); };
  // The verdict needs two, whatever the limit.
  const std::uint64_t enough = std::max<std::uint64_t>(options.limit, 2);

  // Classic givens or marks need no board, unless it must be told whether they clash.
  const bool may_skip_board = puzzle.error.empty() && !answer.rules && !options.possible;
  std::optional<std::uint64_t> counted;
  if (may_skip_board && puzzle.is_plain()) {
    counted = search::count_solutions(puzzle.values, enough, keep_going);
  } else if (may_skip_board && !task.context.wants_start && puzzle.marks) {
    counted = search::count_solutions({puzzle.digits_and_marks(), {}}, enough, keep_going);
  }
  if (counted.value_or(0) == 0 && !lay_out_start(puzzle, answer, deadline)) return;
  const std::uint64_t found =
      counted ? *counted : search::count_solutions(answer.start, enough, keep_going);

  if (was_cut) answer.status = deadline.status();
  if (!was_cut || found > 1) answer.solutions = verdict_of(found);
  if (answer.solutions == Solutions::none) {
    answer.status = Status::no_solution;
    answer.message = no_solution_message();
  }
  answer.count = std::min(found, options.limit);
  answer.reached_limit = found >= enough;
  if (was_cut) return;
  if (options.possible)
    answer.possible = search::candidates_of_solutions(answer.start, deadline.or_throw());
  if (options.needless) {
    answer.needless = advice::needless_in(puzzle, view_of(answer.rules), definer_, task.context)
                          .value_or(Needless());
  }
}

void Answerer::blame_rules(Task& task) {
  const std::string fault =
      advice::rules_at_fault(task.puzzle, *task.answer.rules, definer_, task.context);
  if (!fault.empty()) task.answer.message += "; " + fault;
}

/// If it does not, the puzzle is left out, or else the answer says why it could not be judged.
bool Answerer::meets_criteria(Task& task) {
  Answer& answer = task.answer;
  const generation::Match match = filter_.judge(answer, task.context);
  task.is_kept = match == generation::Match::yes || match == generation::Match::undecided;
  if (match != generation::Match::undecided || answer.status == Status::no_solution) {
    return task.is_kept;
  }
  // The filter's path is not the one that was asked for.
  answer.moves.clear();
  answer.board = answer.start;
  return false;
}

void Answerer::rate(Task& task) {
  if (!meets_criteria(task)) return;
  // A filter by rating has walked this very path.
  const bool is_rated = task.answer.rating && question_->pipeline.method != Method::backtracking;
  if (is_rated && task.context.detail == 0 && !task.watcher) return;
  engine_.solve(task.answer, task.context, {task.context.detail, true, task.watcher});
  task.answer.rating = rating_of(task.answer, question_->loaded.pipeline);
}

}  // namespace dedoku
