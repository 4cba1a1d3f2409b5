#include "commands/answering.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "batch/in_order.hpp"
#include "batch/statistics.hpp"
#include "batch/streams.hpp"
#include "input/reader.hpp"
#include "output/escaping.hpp"
#include "solving/position.hpp"

namespace dedoku::commands {
namespace {

/// The answers for a run of puzzles.
struct Answers {
  std::string results;
  std::string complaints;
  Exit exit = Exit::success;

  [[nodiscard]] std::size_t bytes() const { return results.capacity() + complaints.capacity(); }
};

struct Worker {
  std::unique_ptr<Answerer> answerer;
  batch::Statistics statistics;
};

bool is_one_puzzle(const std::vector<std::string>& inputs) {
  std::error_code ignored;
  return inputs.size() == 1 && inputs[0] != "-" && !std::filesystem::exists(inputs[0], ignored);
}

void add_answer(const output::Record& record, const output::Format& format, Answers& answers) {
  format.write(record, answers.results);
  const Exit exit = exit_for(record.outcome->status);
  answers.exit = std::max(answers.exit, exit);
  if (exit >= Exit::bad_input) {
    answers.complaints += fmt::format("dedoku-run: {}: {}\n", output::place_of(*record.puzzle),
                                      output::for_terminal(record.outcome->message));
  }
}

std::string statistics_of(const std::vector<Worker>& workers, Seconds elapsed) {
  batch::Statistics total;
  // Times first, which lists the techniques in the order of the pipeline.
  for (const Worker& worker : workers) {
    if (worker.answerer) total.add_times(worker.answerer->instances());
  }
  for (const Worker& worker : workers) total.merge(worker.statistics);
  return total.report(elapsed);
}

}  // namespace

bool Answerer::lay_out(output::Record& record) {
  if (auto problem = input::lay_out(*record.puzzle, start_)) {
    invalid_.message = std::move(*problem);
    record.outcome = &invalid_;
    return false;
  }
  record.start = &start_;
  return true;
}

bool Answerer::lay_out_for_logic(output::Record& record) {
  if (!lay_out(record)) return false;
  if (!record.puzzle->is_plain()) settle_premise(start_);
  return true;
}

Exit answer_each_puzzle(const Arguments& arguments, output::FormatSettings settings,
                        const AnswererFactory& make_answerer) {
  const Clock::time_point began = Clock::now();
  settings.explain = settings.explain || arguments.explain;
  settings.is_batch = !is_one_puzzle(arguments.inputs);
  const auto format = output::make_format(arguments.format, std::move(settings));
  const std::uint32_t detail = format->detail() | (arguments.stats ? DEDOKU_WANT_NAME : 0);

  input::Reader reader(arguments.inputs);
  std::vector<Worker> workers(arguments.jobs);
  Exit exit = Exit::success;

  batch::Job<input::Puzzle, Answers> job;
  job.next = [&reader](input::Puzzle& puzzle) { return reader.next(puzzle); };
  job.might_block = [&reader] { return reader.might_block(); };
  job.make_work = [&](int number) {
    Worker& worker = workers[number];
    worker.answerer = make_answerer(detail);
    return [&](const input::Puzzle& puzzle, Answers& answers) {
      const output::Record record = worker.answerer->answer(puzzle);
      add_answer(record, *format, answers);
      if (arguments.stats) worker.statistics.add(*record.outcome);
    };
  };
  job.deliver = [&exit](const Answers& answers) {
    batch::write_output(answers.results);
    batch::write_diagnostic(answers.complaints);
    exit = std::max(exit, answers.exit);
    return true;
  };

  batch::write_output(format->opening());
  batch::run_in_order(std::move(job), arguments.jobs);
  batch::write_output(format->closing());
  if (arguments.stats) batch::write_diagnostic(statistics_of(workers, Clock::now() - began));
  return exit;
}

}  // namespace dedoku::commands
