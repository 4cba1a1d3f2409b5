// The loop of every command that gives one answer for each puzzle of its input.
#include <unistd.h>

#include <set>

#include "cli/batch/crash.hpp"
#include "cli/batch/interruption.hpp"
#include "cli/batch/progress.hpp"
#include "cli/batch/statistics.hpp"
#include "cli/batch/stepper.hpp"
#include "cli/batch/streams.hpp"
#include "cli/commands/commands.hpp"
#include "cli/text/text_format.hpp"
#include "core/commands/answerer.hpp"
#include "core/encoding/converter.hpp"
#include "core/solving/rating.hpp"
#include "native/in_order.hpp"
#include "native/inputs.hpp"
#include "native/paths.hpp"
#include "native/resources.hpp"
#include "native/system.hpp"

namespace dedoku::commands {
namespace {

/// The written answers for a run of puzzles.
struct Answers {
  output::Records results;
  std::string complaints;
  std::set<std::string> warnings;
  Exit exit = Exit::success;
  batch::Statistics statistics;

  void add(const model::Puzzle& puzzle, const Answer& answer, const output::Format& format,
           const output::Collator& collator) {
    collator.write(puzzle, answer, format, results);
    if (answer.rating) {
      for (const std::string& warning : warn_of_unrated(answer.moves)) warnings.insert(warning);
    }
    exit = std::max(exit, exit_for(answer.status));
    if (answer.holds == false) exit = std::max(exit, Exit::unfinished);
    if (exit_for(answer.status) >= Exit::bad_input ||
        (answer.reached_limit && !answer.message.empty())) {
      complaints += complaint_about(puzzle, answer.message);
    }
  }
  [[nodiscard]] std::size_t bytes() const { return results.bytes() + complaints.capacity(); }
};

/// On cache lines of its own, since it is written for every puzzle.
struct alignas(128) Worker {
  std::optional<Answerer> answerer;
  Answer answer;
  bool is_kept = false;
  std::mutex busy;  ///< After Ctrl-C, its times may be read while it still runs.
};

std::string statistics_of(std::vector<Worker>& workers, const batch::Statistics& delivered,
                          Seconds elapsed, std::size_t skipped_lines) {
  batch::Statistics total;
  // Times first, which lists the techniques in the order of the pipeline.
  for (Worker& worker : workers) {
    const std::unique_lock idle(worker.busy, std::try_to_lock);
    if (!idle || !worker.answerer) continue;
    for (const auto instances : worker.answerer->instances()) total.add_times(instances);
  }
  total.merge(delivered);
  return total.report(elapsed, skipped_lines);
}

std::string next_moves(const LoadedPipeline& loaded) {
  std::string moves;
  if (loaded.pipeline.assume_unique == Uniqueness::never) {
    moves = "--assume-unique for the techniques that are switched off, ";
  }
  if (native::path_of(loaded.file).stem() != "expert") {
    moves += "--config expert for more techniques, ";
  }
  return moves + (moves.empty() ? "" : "or ") + "--method hybrid to finish by brute force";
}

std::unique_ptr<output::Format> format_for(const Arguments& arguments,
                                           const LoadedQuestion& question,
                                           std::optional<batch::Stepper>& stepper) {
  const LoadedPipeline& loaded = question.loaded;
  const TerminalArguments& terminal = arguments.terminal;
  if (terminal.step && arguments.format != "text") throw UsageError("--step needs the text format");
  if (auto format = output::make_format(question.format, question.command, arguments.explain,
                                        next_moves(loaded))) {
    return format;
  }
  const std::vector<std::string>& inputs = arguments.inputs;
  output::TextSettings settings{
      .is_batch = inputs.size() != 1 || inputs[0] == "-" || native::names_a_file(inputs[0]),
      .next_moves = next_moves(loaded),
      .colour = batch::uses_colour(terminal.colour)};
  settings.pictures = settings.colour || native::is_terminal(STDOUT_FILENO);
  if (terminal.step) {
    settings.show_step =
        std::bind_front(&batch::Stepper::show, &stepper.emplace(terminal.skip_singles));
  }
  return output::text_format(question.command, arguments.explain || terminal.step, settings);
}

}  // namespace

Exit answer_each_puzzle(const Arguments& arguments) {
  const LoadedQuestion question = load_question(arguments, native::installed());
  batch::write_warnings(question.loaded.warnings);
  const Clock::time_point began = Clock::now();
  std::optional<batch::Stepper> stepper;
  const auto format = format_for(arguments, question, stepper);
  const std::uint32_t detail = format->detail() | (arguments.stats ? DEDOKU_WANT_NAME : 0);
  const Limits limits{arguments.timeout, &batch::cancelled()};

  native::Inputs inputs(arguments.inputs, arguments.reading);
  std::vector<Worker> workers(stepper ? 1 : arguments.jobs);
  output::Collator collator(question.collation, question.format);
  Exit exit = Exit::success;
  batch::Statistics statistics;
  batch::Progress progress(stepper ? false : arguments.terminal.progress);
  progress.expect_inputs(arguments.inputs);

  native::Job<model::Puzzle, Answers> job;
  job.next = [&](model::Puzzle& puzzle) {
    if (batch::interrupted() || !inputs.next(puzzle)) return false;
    progress.note_read(puzzle.index, puzzle.line);
    return true;
  };
  job.might_block = [&] { return stepper || inputs.might_block(); };
  const auto record = [&](const model::Puzzle& puzzle, const Answer& answer, Answers& answers) {
    answers.add(puzzle, answer, *format, collator);
    if (arguments.stats) answers.statistics.add(answer);
  };
  job.make_work = [&](int number) -> decltype(job)::Work {
    Worker& worker = workers[number];
    const std::lock_guard starting(worker.busy);
    worker.answerer.emplace(question);
    return {[&, watch = std::make_shared<batch::CrashWatch>()](const model::Puzzle& puzzle) {
              std::unique_lock working(worker.busy, std::defer_lock);
              if (arguments.stats) working.lock();
              watch->puzzle = &puzzle;
              watch->context = {Deadline(limits), detail, arguments.stats, format->reads_start()};
              worker.is_kept = worker.answerer->answer(puzzle, worker.answer, watch->context);
              return !*limits.cancel;
            },
            [&](const model::Puzzle& puzzle, Answers& answers) {
              progress.advance();
              if (worker.is_kept) record(puzzle, worker.answer, answers);
            }};
  };
  // So that the results after it still line up with the input.
  job.record_gap = [&](const model::Puzzle& puzzle, Answers& answers) {
    Answer answer;
    std::optional<std::string> problem = model::lay_out(puzzle, answer.start);
    // Its own boxes may allow what the classic ones do not, and no plugin may be called now.
    if (!puzzle.rules.empty() && puzzle.error.empty()) problem.reset();
    answer.restart(problem ? Status::invalid : Status::stopped);
    answer.message = problem.value_or("");
    record(puzzle, answer, answers);
  };
  std::set<std::string> warned;
  job.deliver = [&](Answers& answers) {
    if (stepper && stepper->has_quit()) return false;
    batch::write_output(collator.pass(std::move(answers.results)));
    batch::write_diagnostic(answers.complaints);
    for (const std::string& warning : answers.warnings) {
      if (warned.insert(warning).second) batch::write_warnings({warning});
    }
    exit = std::max(exit, answers.exit);
    statistics.merge(answers.statistics);
    return true;
  };
  native::InOrder threads(job, static_cast<int>(workers.size()));
  const auto finish = [&] {
    threads.finish();
    progress.stop();
    batch::write_output(collator.finish() + format->closing());
    if (!arguments.stats) return;
    batch::write_diagnostic(
        statistics_of(workers, statistics, Clock::now() - began, inputs.skipped_lines()));
    batch::write_diagnostic(statistics.report_ratings(question.loaded.pipeline.bands));
  };

  if (question.has_byte_order_mark) batch::write_output(encoding::byte_order_mark);
  batch::write_output(format->opening());
  progress.start();
  {
    const batch::InterruptGuard guard(finish);
    threads.run();
  }
  finish();
  return exit;
}

}  // namespace dedoku::commands
